import { mean } from "simple-statistics";
import { expect, test } from "vitest";
import { range } from "../../test/support/networks.ts";
import { bootstrap, pairedPValue } from "./statistics.ts";

test("the paired t-test agrees with SciPy's ttest_rel", () => {
  expect(pairedPValue([0.8, 0.7, 0.9, 0.6, 0.75], [0.7, 0.72, 0.8, 0.5, 0.7])).toBeCloseTo(0.04886016, 6);
});

test("there is no p-value for one disease, or for two methods that agree", () => {
  expect(pairedPValue([0.5], [0.4])).toBeNull();
  expect(pairedPValue([0.5, 0.7], [0.5, 0.7])).toBeNull();
});

test("the interval of a mean is about two standard errors either way", () => {
  // 400 coin flips have a standard error of 0.025.
  const flips = range(400).map((flip) => flip % 2);
  const { value, low, high } = bootstrap(flips, mean, 1);
  expect([value, low, high]).toEqual([0.5, expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)]);
});
