import { FLOAT, multiplyAdd, sumOfLanes, VECTOR } from "./lanes";

// A symmetric matrix is its lower triangle. Row i has i entries left of the diagonal, then the diagonal, then padding
// up to a whole vector. Each entry is read once and used twice: for its own row and for its mirror image.

/** product = A·x */
export function multiplySymmetric(matrix: usize, size: usize, x: usize, product: usize): void {
  let row = matrix;
  for (let diagonal: usize = 0; diagonal < size * FLOAT; diagonal += FLOAT) {
    const xHere = load<f32>(x + diagonal);
    const xHeres = v128.load32_splat(x + diagonal);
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

/** What `updateAndMultiplySymmetric` does to one row from `at` to its diagonal, an entry at a time. */
function finishRow(
  row: usize,
  at: usize,
  diagonal: usize,
  sum: f32,
  u: usize,
  w: usize,
  x: usize,
  product: usize,
): void {
  const uHere = load<f32>(u + diagonal);
  const wHere = load<f32>(w + diagonal);
  const xHere = load<f32>(x + diagonal);
  for (; at <= diagonal; at += FLOAT) {
    const entry = load<f32>(row + at) - (uHere * load<f32>(w + at) + wHere * load<f32>(u + at));
    store<f32>(row + at, entry);
    sum += entry * load<f32>(x + at);
    store<f32>(product + at, load<f32>(product + at) + entry * xHere);
  }
  store<f32>(product + diagonal, sum);
}

/**
 * A −= u·wᵀ + w·uᵀ and then product = A·x, in one pass over A. This is nearly all of a tridiagonalisation.
 * It takes two rows at once, which share their loads from the four vectors.
 */
export function updateAndMultiplySymmetric(
  matrix: usize,
  size: usize,
  u: usize,
  w: usize,
  x: usize,
  product: usize,
): void {
  let row0 = matrix;
  let diagonal: usize = 0;
  for (; diagonal + FLOAT < size * FLOAT; diagonal += 2 * FLOAT) {
    const end = diagonal - (diagonal % VECTOR);
    const row1 = row0 + end + VECTOR;
    const u0 = v128.load32_splat(u + diagonal);
    const w0 = v128.load32_splat(w + diagonal);
    const x0 = v128.load32_splat(x + diagonal);
    const u1 = v128.load32_splat(u + diagonal, FLOAT);
    const w1 = v128.load32_splat(w + diagonal, FLOAT);
    const x1 = v128.load32_splat(x + diagonal, FLOAT);
    let sums0 = f32x4.splat(0);
    let sums1 = sums0;
    for (let at: usize = 0; at < end; at += VECTOR) {
      const us = v128.load(u + at);
      const ws = v128.load(w + at);
      const entries0 = f32x4.sub(v128.load(row0 + at), multiplyAdd(f32x4.mul(u0, ws), w0, us));
      v128.store(row0 + at, entries0);
      const entries1 = f32x4.sub(v128.load(row1 + at), multiplyAdd(f32x4.mul(u1, ws), w1, us));
      v128.store(row1 + at, entries1);
      const xs = v128.load(x + at);
      sums0 = multiplyAdd(sums0, entries0, xs);
      sums1 = multiplyAdd(sums1, entries1, xs);
      v128.store(product + at, multiplyAdd(multiplyAdd(v128.load(product + at), entries0, x0), entries1, x1));
    }
    finishRow(row0, end, diagonal, sumOfLanes(sums0), u, w, x, product);
    finishRow(row1, end, diagonal + FLOAT, sumOfLanes(sums1), u, w, x, product);
    row0 = row1 + end + VECTOR;
  }
  if (size % 2 === 1) finishRow(row0, 0, diagonal, 0, u, w, x, product);
}
