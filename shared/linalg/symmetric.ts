import { Matrix } from "./matrix.ts";
import type { Workspace } from "./workspace.ts";

/** Each row is padded to a whole number of four-float vectors, as the kernels expect. */
function rowStart(row: number): number {
  const vectors = Math.floor(row / 4);
  return 4 * (vectors + 1) * (2 * vectors + (row % 4));
}

/** A symmetric matrix in half the space: only the lower triangle is kept. */
export class SymmetricMatrix {
  readonly values: Float32Array;

  constructor(
    private readonly workspace: Workspace,
    readonly size: number,
  ) {
    this.values = workspace.vector(rowStart(size));
  }

  static bytes(size: number): number {
    return rowStart(size) * Float32Array.BYTES_PER_ELEMENT;
  }

  /** The same numbers as a rectangle, which can be stored like any other matrix. */
  packed(): Matrix {
    const rows = Math.floor(this.size / 4) + 1;
    return new Matrix(this.values, rows, this.values.length / rows);
  }

  /** A row up to and including its diagonal entry. */
  lowerRow(row: number): Float32Array {
    return this.values.subarray(rowStart(row), rowStart(row) + row + 1);
  }

  /** product = A·x */
  multiply(x: Float32Array, product: Float32Array): void {
    const { workspace, values, size } = this;
    workspace.kernels.multiplySymmetric(
      workspace.address(values),
      size,
      workspace.address(x),
      workspace.address(product),
    );
  }

  /** For the leading `size` rows and columns: A −= u·wᵀ + w·uᵀ, and then product = A·x. */
  updateAndMultiply(size: number, u: Float32Array, w: Float32Array, x: Float32Array, product: Float32Array): void {
    const { workspace, values } = this;
    workspace.kernels.updateAndMultiplySymmetric(
      workspace.address(values),
      size,
      workspace.address(u),
      workspace.address(w),
      workspace.address(x),
      workspace.address(product),
    );
  }
}
