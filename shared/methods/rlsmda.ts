import { InputError } from "../errors.ts";
import { invert, SingularMatrixError } from "../linalg/inverse.ts";
import type { Matrix } from "../linalg/matrix.ts";
import { addProduct } from "../linalg/products.ts";
import type { Workspace } from "../linalg/workspace.ts";
import { pairsOf } from "../network/pairs.ts";
import { semanticMatrix } from "../similarity/matrices.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { defineMethod, type Method } from "./method.ts";

const MIRNA_SIDE = 0.9;

/** Turns a similarity K, in place, into K·(K + I)⁻¹, which is I − (K + I)⁻¹. */
function toSmoother(workspace: Workspace, similarity: Matrix): Matrix {
  try {
    return invert(workspace, similarity.addToDiagonal(1)).scale(-1).addToDiagonal(1);
  } catch (error) {
    if (!(error instanceof SingularMatrixError)) throw error;
    throw new InputError("RLSMDA is undefined for this dataset, since a similarity matrix has the eigenvalue -1");
  }
}

/** RLSMDA (Chen and Yan 2014): regularised least squares over miRNAs and over diseases, averaged. */
export const rlsmda: Method = defineMethod("rlsmda", (network, { workspace }) => {
  const scores = workspace.matrix(network.diseases.length, network.mirnas.length);
  const known = workspace.matrix(scores.rows, scores.columns);
  pairsOf(network).mirnasOf.forEach((mirnas, disease) => {
    for (const mirna of mirnas) known.set(disease, mirna, 1);
  });
  workspace.scratch(() => {
    addProduct(workspace, scores, known, toSmoother(workspace, misimMatrix(network, workspace)), MIRNA_SIDE);
  });
  addProduct(workspace, scores, toSmoother(workspace, semanticMatrix(network, workspace)), known, 1 - MIRNA_SIDE);
  return scores;
});
