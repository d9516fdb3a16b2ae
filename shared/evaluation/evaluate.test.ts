import { expect, test } from "vitest";
import { networkOf, plantedNetwork, range } from "../../test/support/networks.ts";
import { QUICK_PARAMETERS, runFoldHere } from "../../test/support/scoring.ts";
import { evaluate } from "./evaluate.ts";

const run = (network, protocol, rankers) =>
  evaluate(network, { protocol, rankers, parameters: QUICK_PARAMETERS, seed: 1, runFold: runFoldHere });

test("a method that sees the planted blocks beats popularity, also among miRNAs of like popularity", async () => {
  const { methods, diseases } = await run(plantedNetwork(), { name: "cross-validation" }, ["midp"]);
  const [popularity, midp] = methods;
  expect([popularity.method, popularity.againstPopularity]).toEqual(["popularity", null]);
  expect(popularity.matchedAuc.value).toBeLessThan(0.55);
  expect(midp.matchedAuc.low).toBeGreaterThan(0.75);
  expect(midp.againstPopularity.mapRatio.low).toBeGreaterThan(2);
  expect(midp.againstPopularity.aucPValue).toBeLessThan(1e-6);
  expect(midp.byDisease.auc).toHaveLength(diseases.length);
  const area = midp.curves.roc.y.reduce((sum, height) => sum + height) / midp.curves.roc.y.length;
  expect(area).toBeCloseTo(midp.auc.value, 1);
});

test("with whole diseases held out, MIDP has nothing to go on, while MIDPE and the merge have", async () => {
  const { methods } = await run(plantedNetwork(), { name: "held-out-diseases" }, ["midp", "midpe", "merged"]);
  const [, midp, midpe, merged] = methods.map(({ auc }) => auc.value);
  expect(midp).toBe(0.5);
  expect(Math.min(midpe, merged)).toBeGreaterThan(0.75);
});

test("a backtest's figures are those worked out by hand", async () => {
  // Disease 1 + n knows miRNAs 0 to n, so popularity falls with a miRNA's number. Disease 0 knows miRNA 0.
  const early = [[0, 0, 1], ...range(10).flatMap((n) => range(n + 1).map((mirna) => [1 + n, mirna, 1]))];
  const later = [1, 2, 4, 5, 9].map((mirna) => [0, mirna, 2]);
  const network = networkOf({ mirnas: 10, diseases: 11, pairs: [...early, ...later] });
  const { methods, heldOutPairs } = await run(network, { name: "backtest", cutPmid: 1 }, []);
  expect(heldOutPairs).toBe(5);
  expect(methods[0].map.value).toBeCloseTo((1 + 1 + 3 / 4 + 4 / 5 + 5 / 9) / 5);
  expect(methods[0].auc.value).toBeCloseTo((4 + 4 + 3 + 3 + 0) / 20);
  expect(methods[0].atTop[0]).toMatchObject({ top: 10, precision: { value: 0.5 }, recall: { value: 1 } });
});

test("too few pairs are refused before anything is scored", async () => {
  const network = networkOf({ mirnas: 9, diseases: 2, pairs: range(4).map((mirna) => [0, mirna]) });
  await expect(run(network, { name: "cross-validation" }, ["merged"])).rejects.toThrow("Too few pairs");
});
