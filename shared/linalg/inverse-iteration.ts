import { seededRandom } from "../random.ts";
import type { Matrix } from "./matrix.ts";
import { addScaled, dot } from "./products.ts";
import { normOf, type Tridiagonal } from "./tridiagonal.ts";
import type { Workspace } from "./workspace.ts";

// The solves are in double precision and the vectors are wanted in single. So only vectors whose eigenvalues are very
// close need to be made orthogonal by hand, and all of them together cost about n² operations instead of n³.
// These three are shares of the matrix's norm.
const CLOSE = 1e-8;
const JITTER = 1e-9;
const SHIFTS_APART = 2e-15;

const MAX_SOLVES = 5;

// Entries of a unit vector below this become 0, so that later products stay clear of slow subnormal numbers.
const NEGLIGIBLE = 1e-12;

/** Solves (T − shift·I)·x = b, by elimination with row swaps. */
class ShiftedSolver {
  private readonly inversePivot: Float64Array;
  private readonly next: Float64Array;
  private readonly afterNext: Float64Array;
  private readonly multiplier: Float64Array;
  private readonly swapped: Uint8Array;
  private readonly x: Float64Array;

  constructor(
    workspace: Workspace,
    private readonly matrix: Tridiagonal,
    private readonly smallestPivot: number,
  ) {
    const size = matrix.diagonal.length;
    this.inversePivot = workspace.doubles(size);
    this.next = workspace.doubles(size);
    this.afterNext = workspace.doubles(size);
    this.multiplier = workspace.doubles(size);
    this.swapped = workspace.bytes(size);
    this.x = workspace.doubles(size);
  }

  factorise(shift: number): void {
    const { inversePivot, next, afterNext, multiplier, swapped, smallestPivot } = this;
    const { diagonal, beside } = this.matrix;
    const last = diagonal.length - 1;
    let pivot = diagonal[0] - shift;
    let right = beside[0];
    for (let row = 0; row <= last; row++) {
      if (Math.abs(pivot) < smallestPivot) pivot = smallestPivot;
      const below = beside[row];
      const belowRight = row < last ? diagonal[row + 1] - shift : 0;
      const belowFar = row < last ? beside[row + 1] : 0;
      const swap = Math.abs(below) > Math.abs(pivot);
      const inverse = 1 / (swap ? below : pivot);
      const factor = (swap ? pivot : below) * inverse;
      swapped[row] = swap ? 1 : 0;
      inversePivot[row] = inverse;
      multiplier[row] = factor;
      next[row] = swap ? belowRight : right;
      afterNext[row] = swap ? belowFar : 0;
      pivot = swap ? right - factor * belowRight : belowRight - factor * right;
      right = swap ? -factor * belowFar : belowFar;
    }
  }

  /** Replaces b by x, scaled to length 1. */
  solve(b: Float32Array): void {
    const { inversePivot, next, afterNext, multiplier, swapped, x } = this;
    const last = b.length - 1;
    let carried = b[0];
    for (let row = 0; row < last; row++) {
      const kept = swapped[row] ? b[row + 1] : carried;
      carried = (swapped[row] ? carried : b[row + 1]) - multiplier[row] * kept;
      x[row] = kept;
    }
    x[last] = carried;
    let squares = 0;
    for (let row = last, previous = 0, beforePrevious = 0; row >= 0; row--) {
      const value = (x[row] - afterNext[row] * beforePrevious - next[row] * previous) * inversePivot[row];
      x[row] = value;
      squares += value * value;
      beforePrevious = previous;
      previous = value;
    }
    storeUnit(b, x, squares);
  }
}

function storeUnit(target: Float32Array, source: Float32Array | Float64Array, squares: number): void {
  const factor = 1 / Math.sqrt(squares);
  for (let index = 0; index < target.length; index++) {
    const value = source[index] * factor;
    target[index] = Math.abs(value) < NEGLIGIBLE ? 0 : value;
  }
}

/** Takes the others' directions out of a unit vector, and returns the squared length that was left. */
function orthogonalise(workspace: Workspace, vector: Float32Array, others: Float32Array[]): number {
  if (others.length === 0) return 1;
  for (const other of others) addScaled(workspace, vector, other, -dot(workspace, vector, other));
  const squares = dot(workspace, vector, vector);
  storeUnit(vector, vector, squares);
  return squares;
}

/**
 * Inverse iteration cannot tell many equal eigenvalues apart. Moving the diagonal at random, by far less than single
 * precision can show, leaves at most a few that are equal in double precision.
 */
export function separateEigenvalues(matrix: Tridiagonal): void {
  const random = seededRandom(0, "jitter");
  const jitter = JITTER * normOf(matrix);
  for (let row = 0; row < matrix.diagonal.length; row++) matrix.diagonal[row] += jitter * (random() - 0.5);
}

/** Fills one row of `vectors` for each of these eigenvalues, which ascend. */
export function findEigenvectors(
  workspace: Workspace,
  matrix: Tridiagonal,
  values: Float64Array,
  vectors: Matrix,
): void {
  const size = matrix.diagonal.length;
  const norm = normOf(matrix);
  const solver = new ShiftedSolver(workspace, matrix, Number.EPSILON * norm);
  const random = seededRandom(0, "inverse iteration");
  const noise = workspace.vector(size + values.length);
  for (let at = 0; at < noise.length; at++) noise[at] = random() - 0.5;
  const close: Float32Array[] = [];
  let shift = Number.NEGATIVE_INFINITY;
  values.forEach((value, index) => {
    while (close.length > 0 && value - values[index - close.length] > CLOSE * norm) close.shift();
    // Equal shifts would keep amplifying the direction that has been found already.
    shift = Math.max(value, shift + SHIFTS_APART * norm);
    solver.factorise(shift);
    const vector = vectors.row(index);
    vector.set(noise.subarray(index, index + size));
    let left = 0;
    for (let solves = 0; solves < 2 || (left < 0.5 && solves < MAX_SOLVES); solves++) {
      solver.solve(vector);
      left = orthogonalise(workspace, vector, close);
    }
    // What is left after much has cancelled is not yet orthogonal.
    if (left < 0.5) orthogonalise(workspace, vector, close);
    if (!(left > 1e-4)) throw new Error("An eigenvector did not converge");
    close.push(vector);
  });
}
