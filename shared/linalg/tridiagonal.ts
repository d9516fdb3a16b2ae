import type { Workspace } from "./workspace.ts";

/** A symmetric tridiagonal matrix. `beside[i]` joins rows i and i + 1, and the last is 0. */
export interface Tridiagonal {
  diagonal: Float64Array;
  beside: Float64Array;
}

const MAX_SWEEPS = 60;

// Far below any single-precision number, and safe to divide by.
const SMALLEST_NORM = 1e-100;

/** A bound on the magnitude of the eigenvalues. */
export function normOf({ diagonal, beside }: Tridiagonal): number {
  const rowSum = (row: number): number =>
    Math.abs(diagonal[row]) + Math.abs(beside[row]) + Math.abs(beside[row - 1] ?? 0);
  return diagonal.reduce((largest, _, row) => Math.max(largest, rowSum(row)), SMALLEST_NORM);
}

/** One implicit QL sweep with Wilkinson's shift, over rows `first` to `last`. */
function sweep({ diagonal, beside }: Tridiagonal, first: number, last: number): void {
  const slope = (diagonal[first + 1] - diagonal[first]) / (2 * beside[first]);
  const root = Math.sqrt(slope * slope + 1);
  let lead = diagonal[last] - diagonal[first] + beside[first] / (slope + (slope < 0 ? -root : root));
  let sine = 1;
  let cosine = 1;
  let moved = 0;
  for (let row = last - 1; row >= first; row--) {
    const bulge = sine * beside[row];
    const coupling = cosine * beside[row];
    const radius = Math.sqrt(bulge * bulge + lead * lead);
    beside[row + 1] = radius;
    if (radius === 0) {
      diagonal[row + 1] -= moved;
      beside[last] = 0;
      return;
    }
    sine = bulge / radius;
    cosine = lead / radius;
    const below = diagonal[row + 1] - moved;
    const turn = (diagonal[row] - below) * sine + 2 * cosine * coupling;
    moved = sine * turn;
    diagonal[row + 1] = below + moved;
    lead = cosine * turn - coupling;
  }
  diagonal[first] -= moved;
  beside[first] = lead;
  beside[last] = 0;
}

/** In ascending order. */
export function eigenvaluesOf(workspace: Workspace, matrix: Tridiagonal): Float64Array {
  const negligible = Number.EPSILON * normOf(matrix);
  const work = { diagonal: workspace.doubles(matrix.diagonal.length), beside: workspace.doubles(matrix.beside.length) };
  work.diagonal.set(matrix.diagonal);
  work.beside.set(matrix.beside);
  for (let first = 0; first < work.diagonal.length; first++) {
    for (let sweeps = 0; Math.abs(work.beside[first]) > negligible; sweeps++) {
      if (sweeps === MAX_SWEEPS) throw new Error("The eigenvalues did not converge");
      let last = first + 1;
      while (Math.abs(work.beside[last]) > negligible) last++;
      sweep(work, first, last);
    }
  }
  return work.diagonal.sort();
}
