import { describe, expect, test } from "vitest";
import { loadDataset } from "../../infra/dataset/load.ts";
import { readCorpus } from "../../shared/corpus/read.ts";
import { RANKER_NAMES } from "../../shared/evaluation/scoring.ts";
import { splitByPmid } from "../../shared/merge/split.ts";
import { benchmarkNetwork, crossValidate, evaluateOn, networkFrom, withLeakedMisim } from "../reproduce/papers.ts";
import { dataPath, expectedValues } from "../support/reference.ts";
import { buildScores, evaluatedScores } from "../support/scoring.ts";

const CUTS = [23_766_411, 27_000_000];
const byName = ({ methods }) => Object.fromEntries(methods.map((result) => [result.method, result]));

describe("cross-validation is within 0.015 of the reference", () => {
  const { spm2018, hmdd2Benchmark } = expectedValues();
  const { similarityFromTrainingPairs, similarityFromAllPairs } = hmdd2Benchmark.fiveFoldMeanAuc;
  test.each([
    ["on the SPM authors' matrices", () => networkFrom("spm-2018.json"), spm2018.fiveFoldMeanAuc],
    ["with MISIM from training pairs", benchmarkNetwork, similarityFromTrainingPairs],
    ["with MISIM from all pairs", async () => withLeakedMisim(await benchmarkNetwork()), similarityFromAllPairs],
  ])("%s", async (_, read, expected) => {
    const aucs = await crossValidate(await read(), Object.keys(expected));
    for (const [method, auc] of Object.entries(expected)) {
      expect.soft(Math.abs(aucs[method] - auc), `${method}: ${aucs[method]}`).toBeLessThanOrEqual(0.015);
    }
  });
});

describe.each(["hmdd-3.2.json", "hmdd-3.2-public.json"])("on %s", async (manifest) => {
  const network = await networkFrom(manifest);

  describe.each(CUTS)("cut at PMID %i", (cutPmid) => {
    const backtest = async (rankers, setting) =>
      byName(await evaluateOn(network, { name: "backtest", cutPmid }, rankers, setting));
    let exact;
    const exactResults = () => {
      exact ??= backtest(RANKER_NAMES);
      return exact;
    };

    test("the merge beats popularity's MAP by 4% and its pooled AP by 20%, and no method's MAP is higher", async () => {
      const { merged, ...single } = await exactResults();
      expect(merged.againstPopularity.mapRatio.value).toBeGreaterThanOrEqual(1.04);
      expect(merged.againstPopularity.pooledApRatio).toBeGreaterThanOrEqual(1.2);
      for (const { method, map } of Object.values(single)) {
        expect(merged.map.value, method).toBeGreaterThanOrEqual(map.value);
      }
    });

    test("SPM's leading eigenpairs cost it and the merge at most 2% of MAP", async () => {
      const [all, leading] = [await exactResults(), await backtest(["spm", "merged"], { spmExactUpTo: 0 })];
      expect(leading.spm.map.value).not.toBe(all.spm.map.value);
      for (const method of ["spm", "merged"]) {
        expect(leading[method].map.value / all[method].map.value, method).toBeGreaterThanOrEqual(0.98);
      }
    });
  });

  test("with whole diseases held out, the merge's MAP is at least MIDPE's and popularity's", async () => {
    // SPM has no part in ranking a disease without pairs.
    const run = await evaluateOn(network, { name: "held-out-diseases" }, ["midpe", "merged"], { spmRounds: 1 });
    const { popularity, midpe, merged } = byName(run);
    expect(merged.map.value).toBeGreaterThanOrEqual(Math.max(midpe.map.value, popularity.map.value));
  });
});

test("a build up to a PMID has the merged scores of the backtest at that cut", async () => {
  const { plan, openSource } = await loadDataset({ dataset: dataPath("hmdd-3.2.json"), untilPmid: CUTS[0] });
  const { network } = await readCorpus(plan, openSource);
  const built = await (await buildScores(network)).rows("merged-by-mirna");
  const { training } = splitByPmid(await networkFrom("hmdd-3.2.json"), CUTS[0]);
  const { merged } = await evaluatedScores(["merged"], training);
  const idsOf = ({ mirnas, diseases }) => [...mirnas, ...diseases].map(({ id }) => id);
  expect(idsOf(training)).toEqual(idsOf(network));
  const differing = merged.filter((row, disease) => row.some((score, mirna) => score !== built[mirna][disease]));
  expect(differing.length).toBe(0);
});
