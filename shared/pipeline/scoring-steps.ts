import type { BuildPlan } from "../dataset/plan.ts";
import { measureTrackRecord } from "../evaluation/track-record.ts";
import type { Matrix, Rows } from "../linalg/matrix.ts";
import { fitMerge } from "../merge/fit.ts";
import type { MergeRecord } from "../merge/record.ts";
import { type FittedWeights, ScoredNetwork } from "../merge/scored-network.ts";
import { type Split, usualCut } from "../merge/split.ts";
import type { TrackRecord } from "../merge/track-record.ts";
import { bilayerOf } from "../methods/bilayer.ts";
import { type StructuralConsistency, structuralConsistency } from "../methods/consistency.ts";
import { midp } from "../methods/midp.ts";
import { midpeRows } from "../methods/midpe.ts";
import { pairScores, perturbBilayer } from "../methods/spm.ts";
import { releaseKey, workKey } from "../release/layout.ts";
import { readRecord, writeRecord } from "../release/record.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { type Networks, PASSES, type PassName } from "./networks.ts";
import { Pass } from "./scoring-pass.ts";
import type { Stage, Step, StepContext } from "./step.ts";

type Work = (pass: Pass, context: StepContext) => Promise<void>;
type SplitWork = (pass: Pass, context: StepContext, split: Split) => Promise<void>;

const LABELS: Record<PassName, string> = { release: "", fitting: " for fitting", testing: " for the track record" };

const consistencyKey = ({ id }: BuildPlan): string => workKey(id, "consistency.bin");
const trackRecordKey = ({ id }: BuildPlan): string => workKey(id, "track-record.bin");
const modelKey = ({ id }: BuildPlan): string => workKey(id, "model.bin");
const weightsKey = ({ id }: BuildPlan, pass: PassName): string => workKey(id, `${pass}/weights.bin`);

const rowsOf =
  (matrix: Matrix): Rows =>
  (row) =>
    matrix.row(row);

const joinLayers: Work = (pass, { workspace, plan }) =>
  pass.writeBilayer(bilayerOf(pass.network, workspace, plan.parameters));

const scoreRound =
  (round: number): Work =>
  async (pass, { plan, store, workspace }) => {
    const perturbation = perturbBilayer(await pass.readBilayer(), pass.methodContext, round);
    await pass.writeRound(round, pairScores(pass.network, perturbation));
    if (pass.name !== "release" || round > 0) return;
    const consistency = structuralConsistency(workspace, perturbation, pass.network.mirnas.length);
    await writeRecord(store, consistencyKey(plan), consistency);
  };

const scoreMidp: Work = (pass) => pass.write("midp", rowsOf(midp.score(pass.network, pass.methodContext)));
const scoreMidpe: Work = (pass) => pass.write("midpe", midpeRows(pass.network, pass.methodContext));
const compareMirnas: Work = (pass, { workspace }) => pass.write("misim", rowsOf(misimMatrix(pass.network, workspace)));
const averageRounds: Work = async (pass) => pass.write("spm", rowsOf(await pass.meanOfRounds()));

const fit: SplitWork = async (pass, { plan, store }, split) => {
  const weights = await pass.withScores((scores) => fitMerge(split, scores, pass.methodContext));
  await writeRecord(store, weightsKey(plan, pass.name), weights);
};

const merge: Work = (pass, { plan, store }) =>
  pass.withScores(async (scores) => {
    const weights = await readRecord<FittedWeights>(store, weightsKey(plan, "fitting"));
    const scored = new ScoredNetwork(pass.network, scores);
    await pass.write("context", (disease) => scored.mergeDisease(weights, disease));
    const merged = scores.midp;
    const column = new Float32Array(merged.rows);
    await pass.write("merged-by-mirna", (mirna) => {
      for (let disease = 0; disease < column.length; disease++) column[disease] = merged.get(disease, mirna);
      return column;
    });
    await writeRecord(store, modelKey(plan), scored.model(weights));
  });

const backtest: SplitWork = async (pass, { plan, store }, split) => {
  const cutPmid = usualCut(split.whole);
  let trackRecord: TrackRecord | undefined;
  if (cutPmid !== undefined) {
    const weights = await readRecord<FittedWeights>(store, weightsKey(plan, "testing"));
    trackRecord = await pass.withScores(async (scores) => {
      const scored = new ScoredNetwork(split.training, scores);
      return measureTrackRecord(split, cutPmid, scored.model(weights), await scored.mergeInPlace(weights));
    });
  }
  await writeRecord(store, trackRecordKey(plan), { trackRecord });
};

const recordStep: Step = {
  name: "Record the merge",
  async run({ plan, store }) {
    const record: MergeRecord = {
      model: await readRecord(store, modelKey(plan)),
      ...(await readRecord<Pick<MergeRecord, "trackRecord">>(store, trackRecordKey(plan))),
      consistency: await readRecord<StructuralConsistency>(store, consistencyKey(plan)),
    };
    await writeRecord(store, releaseKey(plan.id, "merge"), record);
  },
};

/** Reads the release's network, and writes its matrices and its `merge` record. The longest steps come first. */
export function scoringStages({ parameters }: BuildPlan, networks: Networks): Stage[] {
  const onWhole = (name: string, work: Work): Step => ({
    name,
    run: async (context) => work(new Pass("release", await networks.whole(context), context), context),
  });
  // A pass that the release does not have makes its steps return at once.
  const onSplit = (name: string, pass: Exclude<PassName, "release">, work: SplitWork): Step => ({
    name,
    async run(context) {
      const split = await networks.split(pass, context);
      if (split) await work(new Pass(pass, split.training, context), context, split);
    },
  });
  const inEachPass = (name: string, work: Work): Step[] =>
    PASSES.map((pass) => (pass === "release" ? onWhole(name, work) : onSplit(name + LABELS[pass], pass, work)));

  const rounds = Array.from({ length: parameters.spmRounds }, (_, round) =>
    inEachPass(`SPM round ${round + 1}`, scoreRound(round)),
  );
  const walks = [...inEachPass("MIDPE", scoreMidpe), ...inEachPass("MIDP", scoreMidp)];
  return [
    [...inEachPass("Join the layers", joinLayers), onWhole("miRNA similarity", compareMirnas)],
    [...rounds.flat(), ...walks],
    inEachPass("Average SPM", averageRounds),
    [onSplit("Fit the merge", "fitting", fit), onSplit(`Fit the merge${LABELS.testing}`, "testing", fit)],
    [onWhole("Merge the scores", merge), onSplit("Measure the track record", "fitting", backtest)],
    [recordStep],
  ];
}
