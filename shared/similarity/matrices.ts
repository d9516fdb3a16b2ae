import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix } from "../linalg/matrix.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Network } from "../network/network.ts";
import { annotationParts, combineParts, partWeights } from "./combined.ts";
import { misimMatrix } from "./misim.ts";
import { semanticRows } from "./semantic.ts";

/** Diseases × diseases: the supplied matrix if there is one, or else Wang's. */
export function semanticMatrix(network: Network, workspace: Workspace): Matrix {
  return workspace.matrix(network.diseases.length, network.diseases.length).fillRows(semanticRows(network));
}

/** miRNAs × miRNAs: the supplied matrix if there is one, or else SPM's combination of four parts. */
export function combinedMatrix(network: Network, workspace: Workspace, parameters: Parameters): Matrix {
  const similarity = misimMatrix(network, workspace);
  if (network.supplied?.mirnas) return similarity;
  const weights = partWeights(network, parameters);
  const partsOf = annotationParts(network.mirnas);
  for (let mirna = 0; mirna < similarity.rows; mirna++) {
    const row = similarity.row(mirna);
    combineParts(mirna, { ...partsOf(mirna), misim: row }, weights, row);
  }
  return similarity;
}
