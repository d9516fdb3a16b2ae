import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../test/support/networks.ts";
import { auc, averagePrecision, hitsInTop, placingsOf, precisionAtRecall, recallAtFalseRate } from "./placings.ts";

function place(hitScores, missScores) {
  const entries = range(hitScores.length + missScores.length);
  return placingsOf([...hitScores, ...missScores], entries.slice(0, hitScores.length), entries.slice(hitScores.length));
}

test("hits in first and third place of five give the textbook values", () => {
  const placings = place([9, 7], [8, 6, 5]);
  expect(auc(placings)).toBeCloseTo(5 / 6);
  expect(averagePrecision(placings)).toBeCloseTo((1 + 2 / 3) / 2);
  expect([1, 2, 3, 50].map((top) => hitsInTop(placings, top))).toEqual([1, 1, 2, 2]);
  expect([0, 0.3, 0.4].map((rate) => recallAtFalseRate(placings, rate))).toEqual([0.5, 0.5, 1]);
  expect([0.5, 0.6, 1].map((recall) => precisionAtRecall(placings, recall))).toEqual([1, 2 / 3, 2 / 3]);
});

test("scores that all tie do no better than chance", () => {
  const placings = place([0, 0], Array(8).fill(0));
  expect(auc(placings)).toBe(0.5);
  expect(hitsInTop(placings, 5)).toBe(1);
  expect(recallAtFalseRate(placings, 0.25)).toBe(0.25);
});

test("AUC and average precision equal their definitions by mean rank", () => {
  const scores = fc.array(fc.integer({ min: -3, max: 6 }), { minLength: 1, maxLength: 20 });
  const count = (list, holds) => list.filter(holds).length;
  const meanRank = (score, list) => count(list, (s) => s > score) + (count(list, (s) => s === score) + 1) / 2;
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  fc.assert(
    fc.property(scores, scores, (hits, misses) => {
      const placings = place(hits, misses);
      expect(auc(placings)).toBeCloseTo(mean(hits.flatMap((h) => misses.map((m) => (1 + Math.sign(h - m)) / 2))), 12);
      const precisions = hits.map((score) => meanRank(score, hits) / meanRank(score, [...hits, ...misses]));
      expect(averagePrecision(placings)).toBeCloseTo(mean(precisions), 12);
    }),
    { seed: 1 },
  );
});
