import type { Network } from "./network.ts";

/** The known pairs from both sides, as ascending node numbers. */
export interface Pairs {
  count: number;
  mirnasOf: number[][];
  diseasesOf: number[][];
}

export function pairsOf({ mirnas, diseases, reports }: Network): Pairs {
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
