/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import { mean, quantile, sampleStandardDeviation, sampleWithReplacement } from "simple-statistics";
import { seededRandom } from "../random.ts";

/** A value with its 95% bootstrap interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 1000;

/** Every statistic of a sample of one size sees the same resamples, so the methods' intervals are comparable. */
export function bootstrap<T>(sample: T[], statistic: (sample: T[]) => number, seed: number): Estimate {
  const random = seededRandom(seed, "bootstrap");
  const values = Array.from({ length: RESAMPLES }, () =>
    statistic(sampleWithReplacement(sample, sample.length, random)),
  );
  const [low, high] = quantile(values, [0.025, 0.975]);
  return { value: statistic(sample), low, high };
}

/** The two-sided paired t-test's p-value, or null if the differences are too few or all the same. */
export function pairedPValue(first: number[], second: number[]): number | null {
  const differences = first.map((value, at) => value - second[at]);
  const { length } = differences;
  const spread = length > 1 ? sampleStandardDeviation(differences) : 0;
  return spread > 0 ? jStat.ttest((mean(differences) / spread) * Math.sqrt(length), length, 2) : null;
}
