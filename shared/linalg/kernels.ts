type Address = number;

/** The exports of `assembly/`, where each is described. Only this folder calls them. */
export interface Kernels {
  dot(a: Address, b: Address, length: number): number;
  addScaled(target: Address, source: Address, length: number, factor: number): void;
  addWeightedRows(target: Address, matrix: Address, indices: Address, weights: Address, count: number): void;
  multiplySymmetric(matrix: Address, size: number, x: Address, product: Address): void;
  updateAndMultiplySymmetric(matrix: Address, size: number, u: Address, w: Address, x: Address, product: Address): void;
  addBlockProduct(
    target: Address,
    stride: number,
    left: Address,
    leftRowStep: number,
    leftColumnStep: number,
    right: Address,
    rightRowStep: number,
    rightColumnStep: number,
    rows: number,
    depth: number,
    columns: number,
    factor: number,
    buffer: Address,
  ): void;
}
