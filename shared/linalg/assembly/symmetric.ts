import { FLOAT, multiplyAdd, sumOfLanes, VECTOR } from "./lanes";

// A symmetric matrix is its lower triangle. Row i has i entries left of the diagonal, then the diagonal, then padding
// up to a whole vector. Each entry is read once and used twice: for its own row and for its mirror image.

/** product = A·x */
export function multiplySymmetric(matrix: usize, size: usize, x: usize, product: usize): void {
  let row = matrix;
  for (let diagonal: usize = 0; diagonal < size * FLOAT; diagonal += FLOAT) {
    const xHere = load<f32>(x + diagonal);
    const xHeres = f32x4.splat(xHere);
    let sums = f32x4.splat(0);
    let at: usize = 0;
    for (; at + VECTOR <= diagonal; at += VECTOR) {
      const entries = v128.load(row + at);
      sums = multiplyAdd(sums, entries, v128.load(x + at));
      v128.store(product + at, multiplyAdd(v128.load(product + at), entries, xHeres));
    }
    const next = row + at + VECTOR;
    let sum = sumOfLanes(sums);
    for (; at <= diagonal; at += FLOAT) {
      const entry = load<f32>(row + at);
      sum += entry * load<f32>(x + at);
      store<f32>(product + at, load<f32>(product + at) + entry * xHere);
    }
    store<f32>(product + diagonal, sum);
    row = next;
  }
}

/** A −= u·wᵀ + w·uᵀ and then product = A·x, in one pass over A. This is nearly all of a tridiagonalisation. */
export function updateAndMultiplySymmetric(
  matrix: usize,
  size: usize,
  u: usize,
  w: usize,
  x: usize,
  product: usize,
): void {
  let row = matrix;
  for (let diagonal: usize = 0; diagonal < size * FLOAT; diagonal += FLOAT) {
    const uHere = load<f32>(u + diagonal);
    const wHere = load<f32>(w + diagonal);
    const xHere = load<f32>(x + diagonal);
    const uHeres = f32x4.splat(uHere);
    const wHeres = f32x4.splat(wHere);
    const xHeres = f32x4.splat(xHere);
    let sums = f32x4.splat(0);
    let at: usize = 0;
    for (; at + VECTOR <= diagonal; at += VECTOR) {
      const change = multiplyAdd(f32x4.mul(uHeres, v128.load(w + at)), wHeres, v128.load(u + at));
      const entries = f32x4.sub(v128.load(row + at), change);
      v128.store(row + at, entries);
      sums = multiplyAdd(sums, entries, v128.load(x + at));
      v128.store(product + at, multiplyAdd(v128.load(product + at), entries, xHeres));
    }
    const next = row + at + VECTOR;
    let sum = sumOfLanes(sums);
    for (; at <= diagonal; at += FLOAT) {
      const entry = load<f32>(row + at) - (uHere * load<f32>(w + at) + wHere * load<f32>(u + at));
      store<f32>(row + at, entry);
      sum += entry * load<f32>(x + at);
      store<f32>(product + at, load<f32>(product + at) + entry * xHere);
    }
    store<f32>(product + diagonal, sum);
    row = next;
  }
}
