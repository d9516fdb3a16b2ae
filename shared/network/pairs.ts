import type { Network } from "./network.ts";

/** The known pairs from both sides, as ascending node numbers. */
export interface Pairs {
  count: number;
  mirnasOf: number[][];
  diseasesOf: number[][];
}

function findPairs({ mirnas, diseases, reports }: Network): Pairs {
  const mirnasOf = diseases.map((): number[] => []);
  const diseasesOf = mirnas.map((): number[] => []);
  let count = 0;
  reports.disease.forEach((disease, report) => {
    const mirna = reports.mirna[report];
    if (mirnasOf[disease].at(-1) === mirna) return;
    mirnasOf[disease].push(mirna);
    diseasesOf[mirna].push(disease);
    count++;
  });
  return { count, mirnasOf, diseasesOf };
}

const found = new WeakMap<Network, Pairs>();

/** Nearly everything needs these, so they are found once for a network, and must not be changed. */
export function pairsOf(network: Network): Pairs {
  const pairs = found.get(network) ?? findPairs(network);
  found.set(network, pairs);
  return pairs;
}
