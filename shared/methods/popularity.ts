import { pairsOf } from "../network/pairs.ts";
import { defineMethod, type Method } from "./method.ts";

/** One disease's scores: each miRNA's number of known diseases, times the disease's number of known miRNAs. */
export function popularityRow(mirnaDegrees: ArrayLike<number>, knownMirnas: number): Float32Array {
  return new Float32Array(mirnaDegrees).map((degree) => degree * Math.max(1, knownMirnas));
}

/** Counting: the baseline that every other method has to beat. */
export const popularity: Method = defineMethod("popularity", (network, { workspace }) => {
  const { mirnasOf, diseasesOf } = pairsOf(network);
  const degrees = diseasesOf.map((diseases) => diseases.length);
  return workspace
    .matrix(mirnasOf.length, diseasesOf.length)
    .fillRows((disease) => popularityRow(degrees, mirnasOf[disease].length));
});
