import { type Matrix, scale } from "./matrix.ts";
import { addProduct, addScaled } from "./products.ts";
import type { Workspace } from "./workspace.ts";

const PANEL_ROWS = 64;

export class SingularMatrixError extends Error {
  override readonly name: string = "SingularMatrixError";
}

function largestFrom(row: Float32Array, start: number): number {
  let largest = start;
  for (let column = start + 1; column < row.length; column++) {
    if (Math.abs(row[column]) > Math.abs(row[largest])) largest = column;
  }
  return largest;
}

function swapColumns(matrix: Matrix, a: number, b: number): void {
  if (a === b) return;
  for (let row = 0; row < matrix.rows; row++) {
    const value = matrix.get(row, a);
    matrix.set(row, a, matrix.get(row, b));
    matrix.set(row, b, value);
  }
}

function swapRows(matrix: Matrix, a: number, b: number): void {
  if (a === b) return;
  const values = matrix.row(a).slice();
  matrix.row(a).set(matrix.row(b));
  matrix.row(b).set(values);
}

/** Eliminates among the panel's own rows, and notes the column that each pivot came from. */
function reducePanel(workspace: Workspace, matrix: Matrix, start: number, end: number, swaps: number[]): void {
  const rows = Array.from({ length: end - start }, (_, offset) => matrix.row(start + offset));
  rows.forEach((pivotRow, offset) => {
    const column = start + offset;
    swaps[column] = largestFrom(pivotRow, column);
    swapColumns(matrix, column, swaps[column]);
    const pivot = pivotRow[column];
    if (pivot === 0) throw new SingularMatrixError("The matrix has no inverse");
    pivotRow[column] = 1;
    scale(pivotRow, 1 / pivot);
    for (const row of rows) {
      const factor = row[column];
      if (row === pivotRow || factor === 0) continue;
      row[column] = 0;
      addScaled(workspace, row, pivotRow, -factor);
    }
  });
}

/** Inverts a square matrix in place, by blocked Gauss-Jordan elimination with pivoting. It need not be definite. */
export function invert(workspace: Workspace, matrix: Matrix): Matrix {
  const swaps: number[] = [];
  for (let start = 0; start < matrix.rows; start += PANEL_ROWS) {
    const end = Math.min(start + PANEL_ROWS, matrix.rows);
    reducePanel(workspace, matrix, start, end, swaps);
    for (const others of [matrix.rowRange(0, start), matrix.rowRange(end)]) {
      workspace.scratch(() => {
        const pivotColumns = others.columnRange(start, end);
        const factors = workspace.matrix(others.rows, end - start).copy(pivotColumns);
        pivotColumns.scale(0);
        addProduct(workspace, others, factors, matrix.rowRange(start, end), -1);
      });
    }
  }
  for (let row = matrix.rows - 1; row >= 0; row--) swapRows(matrix, row, swaps[row]);
  return matrix;
}
