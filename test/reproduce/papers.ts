import { availableParallelism } from "node:os";
import { mean } from "simple-statistics";
import { withFoldRunner } from "../../infra/evaluate/fold-runner.ts";
import { streamFile } from "../../infra/store/folder.ts";
import { readCorpus } from "../../shared/corpus/read.ts";
import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { planBuild } from "../../shared/dataset/planning.ts";
import { evaluate } from "../../shared/evaluation/evaluate.ts";
import { misimMatrix } from "../../shared/similarity/misim.ts";
import { corpusFrom } from "../support/corpus.ts";
import { dataPath } from "../support/reference.ts";
import { testWorkspace } from "../support/workspace.ts";

/** The diseases that both papers test. */
const PAPER_DISEASES = [
  "Breast Neoplasms",
  "Carcinoma, Hepatocellular",
  "Carcinoma, Renal Cell",
  "Carcinoma, Squamous Cell",
  "Colorectal Neoplasms",
  "Glioblastoma",
  "Heart Failure",
  "Leukemia, Myeloid, Acute",
  "Lung Neoplasms",
  "Melanoma",
  "Ovarian Neoplasms",
  "Pancreatic Neoplasms",
  "Prostatic Neoplasms",
  "Stomach Neoplasms",
  "Urinary Bladder Neoplasms",
];

/** The SPM authors' names have lost their spaces and commas. */
export const isNamed = ({ name }, wanted) => name.replace(/[ ,]/g, "") === wanted.replace(/[ ,]/g, "");

export const networkFrom = async (manifest) => (await corpusFrom(dataPath(manifest))).network;

/** The field's usual HMDD v2.0 benchmark. MISIM is not supplied, so it is rebuilt from whatever pairs a method gets. */
export async function benchmarkNetwork() {
  const files = {
    mirnas: "mirnas.txt",
    diseases: "diseases.txt",
    associations: "associations.txt",
    diseaseSimilarity: "disease-similarity.txt",
  };
  const entries = Object.entries(files).map(([key, file]) => ({
    role: `matrices.${key}`,
    from: dataPath(`hmdd2-benchmark/${file}`),
  }));
  const dataset = { name: "hmdd2-benchmark", seed: 1, parameters: DEFAULT_PARAMETERS, entries };
  const { plan, locations } = await planBuild(dataset, streamFile);
  return (await readCorpus(plan, ({ sha256 }) => streamFile(locations[sha256]))).network;
}

/** Fixes MISIM from all pairs, the held-out ones included. */
export function withLeakedMisim(network) {
  const mirnas = misimMatrix(network, testWorkspace()).values.slice(0, network.mirnas.length ** 2);
  return { ...network, supplied: { ...network.supplied, mirnas } };
}

export function evaluateOn(network, protocol, rankers, setting = {}) {
  const parameters = { ...DEFAULT_PARAMETERS, ...setting };
  const threads = protocol.name === "backtest" ? 1 : Math.min(5, availableParallelism());
  return withFoldRunner(threads, (runFold) => evaluate(network, { protocol, rankers, parameters, seed: 1, runFold }));
}

/** Each method's mean AUC over the papers' diseases. */
export async function crossValidate(network, rankers, setting) {
  const { diseases, methods } = await evaluateOn(network, { name: "cross-validation" }, rankers, setting);
  // The benchmark lists some diseases twice. The papers' is the one with more pairs.
  const byPairs = [...diseases.keys()].sort((a, b) => diseases[b].heldOutPairs - diseases[a].heldOutPairs);
  const chosen = PAPER_DISEASES.map((name) => byPairs.find((at) => isNamed(diseases[at], name)));
  return Object.fromEntries(
    methods.map(({ method, byDisease }) => [method, mean(chosen.map((at) => byDisease.auc[at]))]),
  );
}
