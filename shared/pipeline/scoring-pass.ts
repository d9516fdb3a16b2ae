import type { Matrix, Rows } from "../linalg/matrix.ts";
import { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { MethodScores } from "../merge/scored-network.ts";
import type { MethodContext } from "../methods/method.ts";
import type { Network } from "../network/network.ts";
import { type MatrixName, matrixFile, workKey } from "../release/layout.ts";
import { type MatrixFile, streamRows, writeRows } from "../release/matrix-file.ts";
import type { PassName } from "./networks.ts";
import type { StepContext } from "./step.ts";

/** One pass's network, and its matrices in the store. */
export class Pass {
  readonly methodContext: MethodContext;

  constructor(
    readonly name: PassName,
    readonly network: Network,
    private readonly context: StepContext,
  ) {
    this.methodContext = { workspace: context.workspace, parameters: context.plan.parameters, seed: context.plan.seed };
  }

  write(name: MatrixName, rows: Parameters<typeof writeRows>[2]): Promise<void> {
    return writeRows(this.context.store, this.file(name), rows);
  }

  writeBilayer(bilayer: SymmetricMatrix): Promise<void> {
    const packed = bilayer.packed();
    return writeRows(this.context.store, this.workFile("bilayer", packed), (row) => packed.row(row));
  }

  async readBilayer(): Promise<SymmetricMatrix> {
    const { mirnas, diseases } = this.network;
    const bilayer = new SymmetricMatrix(this.context.workspace, mirnas.length + diseases.length);
    await this.addTo(bilayer.packed(), this.workFile("bilayer", bilayer.packed()));
    return bilayer;
  }

  writeRound(round: number, scores: Rows): Promise<void> {
    return writeRows(this.context.store, this.roundFile(round), scores);
  }

  /** Adds the rounds in order, so the bytes are those of the SPM method however the steps were scheduled. */
  async meanOfRounds(): Promise<Matrix> {
    const rounds = this.context.plan.parameters.spmRounds;
    const total = await this.sumOf(Array.from({ length: rounds }, (_, round) => this.roundFile(round)));
    return total.scale(1 / rounds);
  }

  /** The scores last until `work` ends. */
  async withScores<T>(work: (scores: MethodScores) => Promise<T>): Promise<T> {
    const [midp, midpe] = [await this.sumOf([this.file("midp")]), await this.sumOf([this.file("midpe")])];
    const spmRows = streamRows(this.context.store, this.file("spm"));
    const spm = async (): Promise<Float32Array> => (await spmRows.next()).value as Float32Array;
    return work({ midp, midpe, spm }).finally(() => spmRows.return());
  }

  private file(name: MatrixName): MatrixFile {
    const counts = { mirnas: this.network.mirnas.length, diseases: this.network.diseases.length };
    const file = matrixFile(this.context.plan.id, name, counts);
    return this.name === "release" ? file : this.workFile(name, file);
  }

  private workFile(name: string, { rows, columns }: Omit<MatrixFile, "key">): MatrixFile {
    return { key: workKey(this.context.plan.id, `${this.name}/${name}.f32`), rows, columns };
  }

  private roundFile(round: number): MatrixFile {
    return this.workFile(`spm-${round}`, this.file("spm"));
  }

  private async sumOf(files: MatrixFile[]): Promise<Matrix> {
    const total = this.context.workspace.matrix(files[0].rows, files[0].columns);
    for (const file of files) await this.addTo(total, file);
    return total;
  }

  private async addTo(total: Matrix, file: MatrixFile): Promise<void> {
    let row = 0;
    for await (const values of streamRows(this.context.store, file)) add(total.row(row++), values);
  }
}

function add(sums: Float32Array, values: Float32Array): void {
  for (let column = 0; column < sums.length; column++) sums[column] += values[column];
}
