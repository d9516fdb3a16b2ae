import type { BuildPlan } from "../dataset/plan.ts";
import { measureTrackRecord } from "../evaluation/track-record.ts";
import { fitMerge } from "../merge/fit.ts";
import type { MergeRecord } from "../merge/record.ts";
import { type FittedWeights, ScoredNetwork } from "../merge/scored-network.ts";
import { usualCut } from "../merge/split.ts";
import type { TrackRecord } from "../merge/track-record.ts";
import type { StructuralConsistency } from "../methods/consistency.ts";
import { midp } from "../methods/midp.ts";
import { midpe } from "../methods/midpe.ts";
import { spmRound, spmRoundWithConsistency } from "../methods/spm.ts";
import { releaseKey, workKey } from "../release/layout.ts";
import { writeRows } from "../release/matrix-file.ts";
import { readRecord, writeRecord } from "../release/record.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { PASSES, Pass, type PassName, writePassNetworks } from "./scoring-pass.ts";
import type { Stage, Step, StepContext } from "./step.ts";

const LABELS: Record<PassName, string> = { release: "", fitting: " for fitting", testing: " for the track record" };

/** A pass that the release does not have makes its steps return at once. */
function step(name: string, passName: PassName, run: (pass: Pass, context: StepContext) => Promise<void>): Step {
  return {
    name,
    async run(context) {
      const pass = await Pass.open(passName, context);
      if (pass) await run(pass, context);
    },
  };
}

const consistencyKey = ({ id }: BuildPlan): string => workKey(id, "consistency.bin");
const trackRecordKey = ({ id }: BuildPlan): string => workKey(id, "track-record.bin");
const modelKey = ({ id }: BuildPlan): string => workKey(id, "model.bin");
const weightsKey = ({ id }: BuildPlan, pass: PassName): string => workKey(id, `${pass}/weights.bin`);

function spmSteps(passName: PassName, rounds: number): Step[] {
  return Array.from({ length: rounds }, (_, round) =>
    step(`SPM round ${round + 1}${LABELS[passName]}`, passName, async (pass, { plan, store }) => {
      const [network, { methodContext }] = [await pass.network(), pass];
      if (passName !== "release" || round > 0) return pass.writeRound(round, spmRound(network, methodContext, round));
      const { scores, consistency } = spmRoundWithConsistency(network, methodContext, round);
      await pass.writeRound(round, scores);
      await writeRecord(store, consistencyKey(plan), consistency);
    }),
  );
}

function walkSteps(passName: PassName): Step[] {
  return Object.entries({ midp, midpe }).map(([name, method]) =>
    step(`${name.toUpperCase()}${LABELS[passName]}`, passName, async (pass) =>
      pass.write(name as "midp" | "midpe", method.score(await pass.network(), pass.methodContext)),
    ),
  );
}

const misimStep = step("miRNA similarity", "release", async (pass, { workspace }) =>
  pass.write("misim", misimMatrix(await pass.network(), workspace)),
);

function averageStep(passName: PassName): Step {
  return step(`Average SPM${LABELS[passName]}`, passName, async (pass) => pass.write("spm", await pass.meanOfRounds()));
}

function fitStep(passName: PassName): Step {
  return step(`Fit the merge${passName === "testing" ? LABELS.testing : ""}`, passName, async (pass, context) => {
    const weights = await fitMerge(await pass.split(), await pass.readScores(), pass.methodContext);
    await writeRecord(context.store, weightsKey(context.plan, passName), weights);
  });
}

const mergeStep = step("Merge the scores", "release", async (pass, { plan, store }) => {
  const weights = await readRecord<FittedWeights>(store, weightsKey(plan, "fitting"));
  const scored = new ScoredNetwork(await pass.network(), await pass.readScores());
  await writeRows(store, pass.file("context"), (disease) => scored.mergeDisease(weights, disease));
  const merged = scored.scores.spm;
  const column = new Float32Array(merged.rows);
  await writeRows(store, pass.file("merged-by-mirna"), (mirna) => {
    for (let disease = 0; disease < column.length; disease++) column[disease] = merged.get(disease, mirna);
    return column;
  });
  await writeRecord(store, modelKey(plan), scored.model(weights));
});

const trackRecordStep = step("Measure the track record", "fitting", async (pass, { plan, store }) => {
  const split = await pass.split();
  const cutPmid = usualCut(split.whole);
  let trackRecord: TrackRecord | undefined;
  if (cutPmid !== undefined) {
    const weights = await readRecord<FittedWeights>(store, weightsKey(plan, "testing"));
    const scored = new ScoredNetwork(split.training, await pass.readScores());
    trackRecord = measureTrackRecord(split, cutPmid, scored.model(weights), scored.mergeInPlace(weights));
  }
  await writeRecord(store, trackRecordKey(plan), { trackRecord });
});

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
export function scoringStages({ parameters }: BuildPlan): Stage[] {
  return [
    [{ name: "Split the pairs for fitting", run: writePassNetworks }],
    [...PASSES.flatMap((pass) => spmSteps(pass, parameters.spmRounds)), ...PASSES.flatMap(walkSteps), misimStep],
    PASSES.map(averageStep),
    [fitStep("fitting"), fitStep("testing")],
    [mergeStep, trackRecordStep],
    [recordStep],
  ];
}
