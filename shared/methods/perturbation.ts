import { decompose } from "../linalg/eigen.ts";
import type { Matrix } from "../linalg/matrix.ts";
import { addProduct, dot, multiply } from "../linalg/products.ts";
import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";
import { componentsOf } from "./components.ts";
import { type LinkChoice, LinkRemoval } from "./link-removal.ts";

/** Eigenvalues this close are one repeated eigenvalue, split by single-precision rounding. */
const SAME_EIGENVALUE = 1e-5;

type Range = [start: number, end: number];

export interface Perturbation {
  links: LinkRemoval;
  /** A block of what the perturbation adds to the rest of the network. The whole need never be in memory. */
  change(rows: Range, columns: Range): Matrix;
}

interface PerturbationOptions {
  nodeCount: number;
  /** Makes the network's matrix. It is freed as soon as it has been decomposed. */
  network(): SymmetricMatrix;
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
 */
export function perturb(
  workspace: Workspace,
  { nodeCount, network, choice, eigenpairs }: PerturbationOptions,
): Perturbation {
  const links = new LinkRemoval(workspace, nodeCount);
  let components: number[] = [];
  let eigenspaces: number[][] = [];
  const vectors = workspace.keep(() => {
    const rest = network();
    components = componentsOf(rest);
    links.takeFrom(rest, choice);
    const spectrum = decompose(workspace, rest);
    eigenspaces = leading(eigenspacesOf(spectrum.values), eigenpairs);
    return spectrum.vectors(Float64Array.from(eigenspaces.flat()));
  });

  const images = links.removed.applyTo(vectors);
  let first = 0;
  for (const values of eigenspaces) {
    const end = first + values.length;
    project(workspace, vectors.rowRange(first, end), images.rowRange(first, end));
    first = end;
  }

  function change(rows: Range, columns: Range): Matrix {
    const weights = multiply(workspace, images.columnRange(...rows).transposed(), vectors.columnRange(...columns));
    // Between nodes that no path joins the true weight is 0, and rounding noise must not pass for a ranking.
    for (let row = 0; row < weights.rows; row++) {
      for (let column = 0; column < weights.columns; column++) {
        if (components[rows[0] + row] !== components[columns[0] + column]) weights.set(row, column, 0);
      }
    }
    return weights;
  }
  return { links, change };
}
