import type { BuildPlan } from "../dataset/plan.ts";
import type { Matrix } from "../linalg/matrix.ts";
import type { MethodScores } from "../merge/scored-network.ts";
import { fittingSplit, type Split, usualCut } from "../merge/split.ts";
import type { MethodContext } from "../methods/method.ts";
import type { Network } from "../network/network.ts";
import { type MatrixName, matrixFile, type NodeCounts, releaseKey, workKey } from "../release/layout.ts";
import { type MatrixFile, streamRows, writeRows } from "../release/matrix-file.ts";
import { readRecord, writeRecord } from "../release/record.ts";
import type { StepContext } from "./step.ts";

/**
 * The methods run on up to three networks, each the older part of the one before. Weights learnt on `fitting` merge the
 * `release`'s scores. Weights learnt on `testing` merge those of `fitting`, which is a backtest: the track record.
 */
export const PASSES = ["release", "fitting", "testing"] as const;

export type PassName = (typeof PASSES)[number];

type PassCounts = Partial<Record<PassName, NodeCounts>>;

const networkKey = ({ id }: BuildPlan, pass: PassName): string =>
  pass === "release" ? releaseKey(id, "network") : workKey(id, `${pass}/network.bin`);

const countsKey = ({ id }: BuildPlan): string => workKey(id, "passes.bin");

export async function writePassNetworks({ plan, store }: StepContext): Promise<void> {
  let network = await readRecord<Network>(store, networkKey(plan, "release"));
  // An undated release has no track record, and so no `testing` pass.
  const passes = PASSES.filter((pass) => pass !== "testing" || usualCut(network) !== undefined);
  const counts: PassCounts = {};
  for (const pass of passes) {
    if (pass !== "release") {
      network = fittingSplit(network, plan.seed).training;
      await writeRecord(store, networkKey(plan, pass), network);
    }
    counts[pass] = { mirnas: network.mirnas.length, diseases: network.diseases.length };
  }
  await writeRecord(store, countsKey(plan), counts);
}

/** One pass's network, and its matrices in the store. */
export class Pass {
  readonly methodContext: MethodContext;

  private constructor(
    private readonly name: PassName,
    private readonly context: StepContext,
    private readonly counts: NodeCounts,
  ) {
    this.methodContext = { workspace: context.workspace, parameters: context.plan.parameters, seed: context.plan.seed };
  }

  static async open(name: PassName, context: StepContext): Promise<Pass | undefined> {
    const counts = (await readRecord<PassCounts>(context.store, countsKey(context.plan)))[name];
    return counts && new Pass(name, context, counts);
  }

  network(): Promise<Network> {
    return readRecord(this.context.store, networkKey(this.context.plan, this.name));
  }

  /** The split whose training network this pass scores. */
  async split(): Promise<Split> {
    const { plan, store } = this.context;
    const parent = await readRecord<Network>(store, networkKey(plan, PASSES[PASSES.indexOf(this.name) - 1]));
    return fittingSplit(parent, plan.seed);
  }

  file(name: MatrixName): MatrixFile {
    const { id } = this.context.plan;
    const file = matrixFile(id, name, this.counts);
    return this.name === "release" ? file : { ...file, key: workKey(id, `${this.name}/${name}.f32`) };
  }

  write(name: MatrixName, matrix: Matrix): Promise<void> {
    return writeRows(this.context.store, this.file(name), (row) => matrix.row(row));
  }

  writeRound(round: number, scores: Matrix): Promise<void> {
    return writeRows(this.context.store, this.roundFile(round), (row) => scores.row(row));
  }

  /** Adds the rounds in order, so the bytes are those of the SPM method however the steps were scheduled. */
  async meanOfRounds(): Promise<Matrix> {
    const rounds = this.context.plan.parameters.spmRounds;
    const total = await this.sumOf(Array.from({ length: rounds }, (_, round) => this.roundFile(round)));
    return total.scale(1 / rounds);
  }

  async readScores(): Promise<MethodScores> {
    const read = (name: MatrixName): Promise<Matrix> => this.sumOf([this.file(name)]);
    return { midp: await read("midp"), midpe: await read("midpe"), spm: await read("spm") };
  }

  private roundFile(round: number): MatrixFile {
    return { ...this.file("spm"), key: workKey(this.context.plan.id, `${this.name}/spm-${round}.f32`) };
  }

  private async sumOf(files: MatrixFile[]): Promise<Matrix> {
    const total = this.context.workspace.matrix(files[0].rows, files[0].columns);
    for (const file of files) {
      let row = 0;
      for await (const values of streamRows(this.context.store, file)) {
        const sums = total.row(row++);
        for (let column = 0; column < sums.length; column++) sums[column] += values[column];
      }
    }
    return total;
  }
}
