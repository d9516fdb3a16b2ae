import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { streamFile } from "../../infra/store/folder.ts";
import { readCorpus } from "../../shared/corpus/read.ts";
import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { planBuild } from "../../shared/dataset/planning.ts";
import { evaluate } from "../../shared/evaluation/evaluate.ts";
import { LiveWalk } from "../../shared/methods/live-walk.ts";
import { unseenDiseaseScores } from "../../shared/methods/midpe.ts";
import { METHODS } from "../../shared/methods/registry.ts";
import { DiseaseNames } from "../../shared/names/diseases.ts";
import { withReports } from "../../shared/network/network.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { misimMatrix } from "../../shared/similarity/misim.ts";
import { semanticRows, wangSimilarity } from "../../shared/similarity/semantic.ts";
import { syntheticNetwork } from "../bench/synthetic-network.ts";
import { corpusFrom } from "../support/corpus.ts";
import { range } from "../support/networks.ts";
import { dataPath, expectedValues } from "../support/reference.ts";
import { runFoldHere } from "../support/scoring.ts";
import { spmRoundWithConsistency } from "../support/spm.ts";
import { kernels, relativeError, testContext } from "../support/workspace.ts";

/** Of the largest score, in single precision. */
const TOLERANCE = 1e-4;
const expected = expectedValues();

async function read(files) {
  const entries = Object.entries(files).map(([role, file]) => ({ role, from: dataPath(file) }));
  const { plan, locations } = await planBuild(
    { name: "test", seed: 1, parameters: DEFAULT_PARAMETERS, entries },
    streamFile,
  );
  return readCorpus(plan, ({ sha256 }) => streamFile(locations[sha256]));
}

const rowViews = (matrix) => range(matrix.rows).map((row) => matrix.row(row));

test("Wang's similarity of the papers' 15 diseases matches on the 2014 MeSH trees", async () => {
  const { diseaseVocabulary } = await read({
    associations: "hmdd/v1.0-pairs.tsv",
    diseaseOntology: "mesh/mtrees2014.bin",
  });
  const names = new DiseaseNames(diseaseVocabulary);
  const diseases = expected.wangOnMtrees2014.diseases.map((name) => names.node(names.resolve(name).id));
  const similarityTo = wangSimilarity(diseases);
  const matrix = diseases.map((disease) => [...similarityTo(disease)]);
  expect(relativeError(matrix, expected.wangOnMtrees2014.matrix)).toBeLessThan(1e-7);
});

test("MISIM with hsa-mir-21 matches on the HMDD v2.0 benchmark", async () => {
  const { network } = await read({
    "matrices.mirnas": "hmdd2-benchmark/mirnas.txt",
    "matrices.diseases": "hmdd2-benchmark/diseases.txt",
    "matrices.associations": "hmdd2-benchmark/associations.txt",
    "matrices.diseaseSimilarity": "hmdd2-benchmark/disease-similarity.txt",
  });
  const nodeOf = (name) => network.mirnas.findIndex(({ id }) => id === name);
  const row = misimMatrix(network, testContext().workspace).row(nodeOf("hsa-mir-21"));
  const wanted = expected.hmdd2Benchmark.misimWithMir21;
  const actual = Object.keys(wanted).map((name) => row[nodeOf(name)]);
  expect(relativeError(actual, Object.values(wanted))).toBeLessThan(TOLERANCE);
});

describe("on the SPM authors' matrices", async () => {
  const lists = { mirnas: "spm-2018/miRNA-name.txt", diseases: "spm-2018/disease_name.txt" };
  const { network } = await read({
    "matrices.mirnas": lists.mirnas,
    "matrices.diseases": lists.diseases,
    "matrices.associations": "spm-2018/RDmat.txt",
    "matrices.mirnaSimilarity": "spm-2018/RSmat.txt",
    "matrices.diseaseSimilarity": "spm-2018/DSmat.txt",
  });
  const { breastScores, fixedTenth } = expected.spm2018;

  // The reference keeps the files' order, and a network is in the order of its ids.
  const listed = (file) => readFileSync(dataPath(file), "utf8").trim().split(/\s+/);
  const diseaseOf = (name) => network.diseases.findIndex((disease) => disease.name === name);
  const mirnaOrder = listed(lists.mirnas).map((name) => network.mirnas.findIndex(({ id }) => id === name));
  const nodeOrder = [...mirnaOrder, ...listed(lists.diseases).map((name) => mirnaOrder.length + diseaseOf(name))];
  const placeInFiles = range(nodeOrder.length).map((node) => nodeOrder.indexOf(node));
  const breast = diseaseOf("BreastNeoplasms");

  function expectRow(row, wanted) {
    expect(
      relativeError(
        mirnaOrder.map((mirna) => row[mirna]),
        wanted,
      ),
    ).toBeLessThan(TOLERANCE);
  }

  test.each(["midp", "midpe", "rwrmda", "rlsmda"])("%s matches for breast neoplasms", (name) => {
    expectRow(METHODS[name].score(network, testContext()).row(breast), breastScores[name]);
  });

  test("a live walk matches MIDP", async () => {
    const misim = misimMatrix(network, testContext().workspace);
    const walk = await LiveWalk.create(kernels, misim.rows, rowViews(misim), DEFAULT_PARAMETERS);
    expectRow(walk.scores(pairsOf(network).mirnasOf[breast]), breastScores.midp);
  });

  test("MIDPE and the unseen-disease formula match with the breast pairs removed", async () => {
    const scores = METHODS.midpe.score(
      withReports(network, (report) => network.reports.disease[report] !== breast),
      testContext(),
    );
    const similarity = semanticRows(network)(breast).with(breast, 0);
    expectRow(scores.row(breast), breastScores.midpeWithBreastPairsRemoved);
    expectRow(
      await unseenDiseaseScores(similarity, rowViews(scores), DEFAULT_PARAMETERS),
      breastScores.midpeWithBreastPairsRemoved,
    );
  });

  const zeros = (matrix) => new Float32Array(matrix.length);
  test.each([
    ["bilayer", network.supplied],
    ["associationsOnly", { mirnas: zeros(network.supplied.mirnas), diseases: zeros(network.supplied.diseases) }],
  ])("SPM's scores and consistency match on the %s network with a fixed tenth removed", (name, supplied) => {
    const isRemoved = (...nodes) => {
      const [column, row] = nodes.map((node) => placeInFiles[node]).sort((a, b) => a - b);
      return ((row * 7919 + column * 104729) % 1009) % 10 === 0;
    };
    const { scores, consistency } = spmRoundWithConsistency({ ...network, supplied }, testContext(), () => isRemoved);
    expectRow(scores.row(breast), fixedTenth[name].scores.BreastNeoplasms);
    expectRow(scores.row(diseaseOf("GiantCellTumors")), fixedTenth[name].scores.GiantCellTumors);
    expect(consistency.overall.consistency).toBeCloseTo(fixedTenth[name].consistency, 4);
  });
});

test.each([23_766_411, 27_000_000])(
  "truncated SPM is at most 2% below exact SPM's MAP on HMDD v3.2, cut at %i",
  async (cutPmid) => {
    const { network } = await corpusFrom(dataPath("hmdd-3.2.json"));
    const mapWith = async (parameters) => {
      const options = {
        protocol: { name: "backtest", cutPmid },
        rankers: ["spm"],
        parameters,
        seed: 1,
        runFold: runFoldHere,
      };
      const { methods } = await evaluate(network, options);
      return methods.find(({ method }) => method === "spm").map.value;
    };
    const ratio = (await mapWith({ ...DEFAULT_PARAMETERS, spmExactUpTo: 0 })) / (await mapWith(DEFAULT_PARAMETERS));
    expect(ratio).not.toBe(1);
    expect(ratio).toBeGreaterThanOrEqual(0.98);
  },
);

describe("at the size of all of HMDD", () => {
  const network = syntheticNetwork({ mirnas: 1800, diseases: 2400, pairs: 50_000 });

  test.each(Object.keys(METHODS))("%s scores inside a Worker's arena", (name) => {
    const context = testContext();
    const scores =
      name === "spm" ? spmRoundWithConsistency(network, context, 0).scores : METHODS[name].score(network, context);
    expect(scores.values.filter(Number.isFinite).length).toBe(1800 * 2400);
  });
});
