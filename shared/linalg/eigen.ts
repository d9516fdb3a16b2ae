import { reflectBack, tridiagonalise } from "./householder.ts";
import { findEigenvectors, separateEigenvalues } from "./inverse-iteration.ts";
import type { Matrix } from "./matrix.ts";
import type { SymmetricMatrix } from "./symmetric.ts";
import { eigenvaluesOf } from "./tridiagonal.ts";
import type { Workspace } from "./workspace.ts";

interface Spectrum {
  /** Every eigenvalue, in ascending order. */
  values: Float64Array;
  /** One orthonormal row for each of the chosen eigenvalues, which ascend. Only these take up memory. */
  vectors(chosen: Float64Array): Matrix;
}

/**
 * The eigendecomposition of a symmetric matrix, which it overwrites and goes on using.
 *
 * @example
 * const spectrum = decompose(workspace, matrix);
 * const largestTen = spectrum.vectors(spectrum.values.slice(-10));
 */
export function decompose(workspace: Workspace, matrix: SymmetricMatrix): Spectrum {
  const tridiagonal = tridiagonalise(workspace, matrix);
  separateEigenvalues(tridiagonal);
  return {
    values: eigenvaluesOf(workspace, tridiagonal),
    vectors(chosen: Float64Array): Matrix {
      const vectors = workspace.matrix(chosen.length, matrix.size);
      workspace.scratch(() => findEigenvectors(workspace, tridiagonal, chosen, vectors));
      reflectBack(workspace, matrix, vectors);
      return vectors;
    },
  };
}
