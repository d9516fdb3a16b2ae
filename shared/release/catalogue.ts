import type { Named } from "../names/resolution.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";

/** The little of the network that turns rows of numbers into named lists. miRNAs are in the order of their names. */
export interface Catalogue {
  mirnas: string[];
  diseases: Named[];
  /** Each miRNA's known diseases, ascending. */
  diseasesOf: number[][];
  diseaseDegrees: number[];
}

export function catalogueOf(network: Network): Catalogue {
  const { diseasesOf, mirnasOf } = pairsOf(network);
  return {
    mirnas: network.mirnas.map(({ id }) => id),
    diseases: network.diseases.map(({ id, name }) => ({ id, name })),
    diseasesOf,
    diseaseDegrees: mirnasOf.map(({ length }) => length),
  };
}
