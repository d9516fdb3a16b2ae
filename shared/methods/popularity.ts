import { pairsOf } from "../network/pairs.ts";
import { defineMethod, type Method } from "./method.ts";

/** One disease's scores: each miRNA's number of known diseases, times the disease's number of known miRNAs. */
export function popularityRow(
  mirnaDegrees: ArrayLike<number>,
  knownMirnas: number,
  row: Float32Array = new Float32Array(mirnaDegrees.length),
): Float32Array {
  row.set(mirnaDegrees);
  for (let mirna = 0; mirna < row.length; mirna++) row[mirna] *= Math.max(1, knownMirnas);
  return row;
}

/** Counting: the baseline that every other method has to beat. */
export const popularity: Method = defineMethod("popularity", (network, { workspace }) => {
  const { mirnasOf, diseasesOf } = pairsOf(network);
  const degrees = diseasesOf.map((diseases) => diseases.length);
  return workspace
    .matrix(mirnasOf.length, diseasesOf.length)
    .fillRows((disease) => popularityRow(degrees, mirnasOf[disease].length));
});
