import type { Matrix } from "../linalg/matrix.ts";
import { addScaled } from "../linalg/products.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { suppliedRows } from "./rows.ts";
import { semanticRows } from "./semantic.ts";

/**
 * miRNAs × miRNAs: the supplied matrix if there is one, or else Wang's functional similarity. That takes every disease
 * of either miRNA at its best match among the other's, over the number of diseases of both.
 */
export function misimMatrix(network: Network, workspace: Workspace): Matrix {
  const size = network.mirnas.length;
  const similarity = workspace.matrix(size, size);
  if (network.supplied?.mirnas) return similarity.fillRows(suppliedRows(network.supplied.mirnas, size));

  const { mirnasOf, diseasesOf } = pairsOf(network);
  const semantic = semanticRows(network);
  workspace.scratch(() => {
    const bestMatch = workspace.vector(size);
    const rows = diseasesOf.map((_, mirna) => similarity.row(mirna));
    mirnasOf.forEach((mirnas, disease) => {
      if (mirnas.length === 0) return;
      findBestMatches(bestMatch, semantic(disease), mirnasOf);
      for (const mirna of mirnas) addScaled(workspace, rows[mirna], bestMatch);
    });
  });
  similarity.addTranspose();
  const counts = diseasesOf.map((diseases) => diseases.length);
  counts.forEach((count, mirna) => {
    const row = similarity.row(mirna);
    for (let other = 0; other < size; other++) row[other] /= Math.max(1, count + counts[other]);
  });
  return similarity;
}

/** For each miRNA, the largest of a disease's similarities to the miRNA's own diseases. */
function findBestMatches(bestMatch: Float32Array, similarities: Float32Array, mirnasOf: number[][]): void {
  bestMatch.fill(0);
  for (let disease = 0; disease < mirnasOf.length; disease++) {
    const similarity = similarities[disease];
    if (similarity === 0) continue;
    for (const mirna of mirnasOf[disease]) if (similarity > bestMatch[mirna]) bestMatch[mirna] = similarity;
  }
}
