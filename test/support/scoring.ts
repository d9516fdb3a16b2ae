import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { measureFold } from "../../shared/evaluation/measure.ts";
import { scoreWith, scoringBytes } from "../../shared/evaluation/scoring.ts";
import { Networks } from "../../shared/pipeline/networks.ts";
import { scoringStages } from "../../shared/pipeline/scoring-steps.ts";
import { matrixFile, releaseKey } from "../../shared/release/layout.ts";
import { streamRows } from "../../shared/release/matrix-file.ts";
import { readRecord, writeRecord } from "../../shared/release/record.ts";
import { MemoryStore } from "../../shared/store/memory.ts";
import { testWorkspace } from "./workspace.ts";

export const QUICK_PARAMETERS = { ...DEFAULT_PARAMETERS, spmRounds: 2 };

const workspaceFor = ({ mirnas, diseases }, parameters) =>
  testWorkspace(scoringBytes({ mirnas: mirnas.length, diseases: diseases.length }, parameters));

async function storedRows(store, id, name, { mirnas, diseases }) {
  const rows = [];
  const file = matrixFile(id, name, { mirnas: mirnas.length, diseases: diseases.length });
  for await (const row of streamRows(store, file)) rows.push(row.slice());
  return rows;
}

/** Runs a build's scoring steps on a ready network. `arrange` may reorder or repeat a stage's steps. */
export async function buildScores(network, { parameters = QUICK_PARAMETERS, arrange = (steps) => steps } = {}) {
  const plan = { id: "test", dataset: "test", sources: [], parameters, seed: 1 };
  const [store, workspace] = [new MemoryStore(), testWorkspace()];
  await writeRecord(store, releaseKey(plan.id, "network"), network);
  for (const step of scoringStages(plan, new Networks()).flatMap((stage) => arrange(stage))) {
    workspace.reset();
    await step.run({ plan, store, workspace });
  }
  const record = await readRecord(store, releaseKey(plan.id, "merge"));
  return { ...record, store, rows: (name) => storedRows(store, plan.id, name, network) };
}

/** Each ranker's rows, as an evaluation computes them. */
export async function evaluatedScores(rankers, network, parameters = QUICK_PARAMETERS) {
  const scores = {};
  const workspace = workspaceFor(network, parameters);
  await scoreWith(rankers, network, { workspace, parameters, seed: 1 }, (ranker, matrix) => {
    scores[ranker] = network.diseases.map((_, disease) => matrix.row(disease).slice());
  });
  return scores;
}

export const runFoldHere = (task) => measureFold(task, workspaceFor(task.network, task.parameters));
