import type { Matrix } from "../linalg/matrix.ts";
import type { Split } from "../merge/split.ts";
import { averagePrecision, PlacingCounter } from "./placings.ts";

/** A disease with fewer held-out pairs is too noisy for the per-disease means. */
export const MIN_HELD_OUT = 5;

/** All the miRNAs that are not known for the disease, in training or later. */
export function missesOf({ training, heldOut, closed }: Split, disease: number): number[] {
  const noMiss = new Set([...heldOut[disease], ...closed[disease]]);
  const misses: number[] = [];
  for (let mirna = 0; mirna < training.mirnas.length; mirna++) if (!noMiss.has(mirna)) misses.push(mirna);
  return misses;
}

/** The average precision of these diseases' candidates in one list. */
export function pooledAveragePrecision(split: Split, scores: Pick<Matrix, "row">, diseases: number[]): number {
  const hitScores = diseases.flatMap((disease) => {
    const row = scores.row(disease);
    return split.heldOut[disease].map((mirna) => row[mirna]);
  });
  const counter = new PlacingCounter(hitScores);
  for (const disease of diseases) {
    const row = scores.row(disease);
    for (const mirna of missesOf(split, disease)) counter.addMiss(row[mirna]);
  }
  return averagePrecision(counter.placings());
}
