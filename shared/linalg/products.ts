import type { Matrix, Operand, Rows } from "./matrix.ts";
import type { Workspace } from "./workspace.ts";

// One kernel call takes a block of the left operand that stays in the second-level cache. Short calls also let the
// engine switch to its optimised code early. The depth of a block decides the order of additions, so it is fixed.
const BLOCK_ROWS = 256;
const BLOCK_DEPTH = 256;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;

export function dot(workspace: Workspace, a: Float32Array, b: Float32Array): number {
  return workspace.kernels.dot(workspace.address(a), workspace.address(b), a.length);
}

/** target += factor·source */
export function addScaled(workspace: Workspace, target: Float32Array, source: Float32Array, factor = 1): void {
  workspace.kernels.addScaled(workspace.address(target), workspace.address(source), target.length, factor);
}

/** target += factor·left·right. The target must not overlap an operand. */
export function addProduct(workspace: Workspace, target: Matrix, left: Operand, right: Operand, factor = 1): void {
  if (left.columns !== right.rows || target.rows !== left.rows || target.columns !== right.columns) {
    throw new RangeError("The shapes of a product do not match");
  }
  const addressOf = ({ values, rowStep, columnStep }: Operand, row: number, column: number): number =>
    workspace.address(values) + (row * rowStep + column * columnStep) * FLOAT;
  workspace.scratch(() => {
    const buffer = workspace.vector((Math.min(BLOCK_ROWS, left.rows) + 12) * Math.min(BLOCK_DEPTH, left.columns) + 32);
    for (let row = 0; row < left.rows; row += BLOCK_ROWS) {
      for (let inner = 0; inner < left.columns; inner += BLOCK_DEPTH) {
        workspace.kernels.addBlockProduct(
          addressOf(target, row, 0),
          target.rowStep * FLOAT,
          addressOf(left, row, inner),
          left.rowStep * FLOAT,
          left.columnStep * FLOAT,
          addressOf(right, inner, 0),
          right.rowStep * FLOAT,
          right.columnStep * FLOAT,
          Math.min(BLOCK_ROWS, left.rows - row),
          Math.min(BLOCK_DEPTH, left.columns - inner),
          right.columns,
          factor,
          workspace.address(buffer),
        );
      }
    }
  });
}

/** @example multiply(workspace, pairs.transposed(), pairs) */
export function multiply(workspace: Workspace, left: Operand, right: Operand): Matrix {
  const product = workspace.matrix(left.rows, right.columns);
  addProduct(workspace, product, left, right);
  return product;
}

/** The rows of left·right, worked out a block at a time. */
export function productRows(workspace: Workspace, left: Operand, right: Operand): Rows {
  const block = workspace.matrix(Math.min(BLOCK_ROWS, left.rows), right.columns);
  let [first, end] = [0, 0];
  return (row) => {
    if (row >= end) {
      [first, end] = [row, Math.min(row + block.rows, left.rows)];
      const { columns, rowStep, columnStep } = left;
      const some = { values: left.values.subarray(first * rowStep), rows: end - first, columns, rowStep, columnStep };
      block.values.fill(0);
      addProduct(workspace, block.rowRange(0, some.rows), some, right);
    }
    return block.row(row - first);
  };
}

/** One row per list: the mean of the matrix's rows that it names, or zeros if it names none. */
export function meansOfRows(workspace: Workspace, matrix: Matrix, lists: number[][]): Matrix {
  const means = workspace.matrix(lists.length, matrix.columns);
  lists.forEach((list, index) => {
    const mean = means.row(index);
    for (const row of list) addScaled(workspace, mean, matrix.row(row), 1 / list.length);
  });
  return means;
}
