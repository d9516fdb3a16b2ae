import { decompose } from "../linalg/eigen.ts";
import { Matrix, type Rows } from "../linalg/matrix.ts";
import { addProduct, dot, multiply, productRows } from "../linalg/products.ts";
import { SparseMatrix } from "../linalg/sparse.ts";
import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";
import { componentsOf } from "./components.ts";
import { type LinkChoice, remains, removeLinks } from "./link-removal.ts";

/** Eigenvalues this close are one repeated eigenvalue, split by single-precision rounding. */
const SAME_EIGENVALUE = 1e-5;

/** Rows are greater than columns. */
export interface Perturbation {
  removed: SparseMatrix;
  remains(row: number, column: number): boolean;
  /** What the perturbation adds to the rest of the network, in its first `columns` columns. */
  change(columns: number): Rows;
}

interface PerturbationOptions {
  choice: LinkChoice;
  /** The most eigenpairs to use. */
  eigenpairs: number;
}

/** The ascending eigenvalues, grouped by eigenspace. */
function eigenspacesOf(values: Float64Array): number[][] {
  const spaces: number[][] = [];
  values.forEach((value, index) => {
    if (index > 0 && value - values[index - 1] <= SAME_EIGENVALUE) spaces[spaces.length - 1].push(value);
    else spaces.push([value]);
  });
  return spaces;
}

/** Those of largest magnitude, in their order. Part of an eigenspace would be arbitrary, so none is split. */
function leading(spaces: number[][], eigenpairs: number): number[][] {
  const kept = new Set<number[]>();
  let room = eigenpairs;
  for (const space of spaces.toSorted((a, b) => Math.abs(b[0]) - Math.abs(a[0]))) {
    room -= space.length;
    if (room >= 0) kept.add(space);
  }
  return spaces.filter((space) => kept.has(space));
}

/**
 * Overwrites `images`, which is L·x for each vector x of one eigenspace, with P·Δ·x. Here P projects onto the space,
 * and Δ = L + Lᵀ are the removed links.
 */
function project(workspace: Workspace, basis: Matrix, images: Matrix): void {
  if (basis.rows === 1) {
    const eigenvalueShift = 2 * dot(workspace, basis.row(0), images.row(0));
    images.copy(basis).scale(eigenvalueShift);
    return;
  }
  workspace.scratch(() => {
    const within = multiply(workspace, basis, images.transposed()).addTranspose();
    addProduct(workspace, images.scale(0), within, basis);
  });
}

/**
 * Structural perturbation (Lü et al. 2015): remove the links Δ from a network, keep the eigenspaces of the rest R, and
 * let Δ change only the eigenvalues. That gives R + Σ P·Δ·P over the projectors P onto those eigenspaces.
 *
 * With fewer eigenpairs the other eigenvalues stay as they are. Dropping them from R too would bury the change under
 * the error of rebuilding R.
 *
 * The network must be the last thing in the workspace. It is used up, and its room goes to the result.
 */
export function perturb(
  workspace: Workspace,
  network: SymmetricMatrix,
  { choice, eigenpairs }: PerturbationOptions,
): Perturbation {
  const labels = componentsOf(workspace, network);
  const removal = removeLinks(workspace, network, choice);
  const spectrum = decompose(workspace, network);
  const eigenspaces = leading(eigenspacesOf(spectrum.values), eigenpairs);
  const { values, rows } = spectrum.vectors(Float64Array.from(eigenspaces.flat()));
  const kept = workspace.freeFrom(network.values, { ...removal, labels, values });

  const vectors = new Matrix(kept.values, rows, network.size);
  const removed = new SparseMatrix(workspace, kept);
  const images = removed.applyTo(vectors);
  let first = 0;
  for (const { length } of eigenspaces) {
    project(workspace, vectors.rowRange(first, first + length), images.rowRange(first, first + length));
    first += length;
  }

  function change(columns: number): Rows {
    const rowOf = productRows(workspace, images.transposed(), vectors.columnRange(0, columns));
    const { labels } = kept;
    return (row) => {
      const weights = rowOf(row);
      // Between nodes that no path joins the true weight is 0, and rounding noise must not pass for a ranking.
      for (let column = 0; column < columns; column++) if (labels[row] !== labels[column]) weights[column] = 0;
      return weights;
    };
  }
  return { removed, remains: (row, column) => remains(kept, row, column), change };
}
