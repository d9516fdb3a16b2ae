import { FLOAT, multiplyAdd, sumOfLanes, VECTOR } from "./lanes";

export function dot(a: usize, b: usize, length: usize): f32 {
  const end = length * FLOAT;
  let even = f32x4.splat(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 2 * VECTOR <= end; at += 2 * VECTOR) {
    even = multiplyAdd(even, v128.load(a + at), v128.load(b + at));
    odd = multiplyAdd(odd, v128.load(a + at, VECTOR), v128.load(b + at, VECTOR));
  }
  let sum = sumOfLanes(f32x4.add(even, odd));
  for (; at < end; at += FLOAT) sum += load<f32>(a + at) * load<f32>(b + at);
  return sum;
}

/** target += factor·source */
export function addScaled(target: usize, source: usize, length: usize, factor: f32): void {
  const end = length * FLOAT;
  const factors = f32x4.splat(factor);
  let at: usize = 0;
  for (; at + VECTOR <= end; at += VECTOR) {
    v128.store(target + at, multiplyAdd(v128.load(target + at), factors, v128.load(source + at)));
  }
  for (; at < end; at += FLOAT) store<f32>(target + at, load<f32>(target + at) + factor * load<f32>(source + at));
}

/** target += Σ weights[k]·(row indices[k] of the matrix), for rows of exactly 16 floats. */
export function addWeightedRows(target: usize, matrix: usize, indices: usize, weights: usize, count: usize): void {
  let sum0 = v128.load(target);
  let sum1 = v128.load(target, VECTOR);
  let sum2 = v128.load(target, 2 * VECTOR);
  let sum3 = v128.load(target, 3 * VECTOR);
  for (let at: usize = 0; at < count * FLOAT; at += FLOAT) {
    const row = matrix + usize(load<u32>(indices + at)) * 4 * VECTOR;
    const weight = v128.load32_splat(weights + at);
    sum0 = multiplyAdd(sum0, weight, v128.load(row));
    sum1 = multiplyAdd(sum1, weight, v128.load(row, VECTOR));
    sum2 = multiplyAdd(sum2, weight, v128.load(row, 2 * VECTOR));
    sum3 = multiplyAdd(sum3, weight, v128.load(row, 3 * VECTOR));
  }
  v128.store(target, sum0);
  v128.store(target, sum1, VECTOR);
  v128.store(target, sum2, 2 * VECTOR);
  v128.store(target, sum3, 3 * VECTOR);
}
