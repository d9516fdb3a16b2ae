import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { fitLogistic } from "./logistic.ts";

const FREE = { usual: 0, least: Number.NEGATIVE_INFINITY };

/** Each point comes as a hit and as a miss, counted in the exact proportion that the true weights give. */
function examplesOf(intercept, a, b, countPerPoint) {
  const random = seededRandom(1, "points");
  const points = Array.from({ length: 200 }, () => [4 * random() - 2, 4 * random() - 2]);
  const rows = points.flatMap(([x, y]) => {
    const chance = 1 / (1 + Math.exp(-(intercept + a * x + b * y)));
    return [
      [x, y, 1, countPerPoint * chance],
      [x, y, 0, countPerPoint * (1 - chance)],
    ];
  });
  const column = (at) => Float32Array.from(rows, (row) => row[at]);
  return { features: { a: column(0), b: column(1) }, labels: column(2), counts: column(3) };
}

test("many examples give back the weights that made them", () => {
  expect(fitLogistic(examplesOf(-4, 1.5, -0.7, 1e6), { a: FREE, b: FREE })).toEqual({
    intercept: expect.closeTo(-4, 2),
    terms: { a: expect.closeTo(1.5, 2), b: expect.closeTo(-0.7, 2) },
  });
});

test("a weight stops at its bound, and the others are fitted as if it were absent", () => {
  const examples = examplesOf(-2, 1.5, -0.7, 1e4);
  const bounded = fitLogistic(examples, { a: FREE, b: { usual: 0, least: 0 } });
  expect(bounded.terms.b).toBe(0);
  expect(bounded.terms.a).toBeCloseTo(fitLogistic(examples, { a: FREE }).terms.a, 3);
});

test("few examples leave the weights near their priors", () => {
  const { terms } = fitLogistic(examplesOf(-2, 3, -3, 0.01), {
    a: { usual: 0.5, least: 0 },
    b: { usual: 1, least: 0 },
  });
  expect(terms).toEqual({ a: expect.closeTo(0.5, 1), b: expect.closeTo(1, 1) });
});
