/** One side of a product: a matrix, or its transpose without a copy. */
export interface Operand {
  readonly values: Float32Array;
  readonly rows: number;
  readonly columns: number;
  readonly rowStep: number;
  readonly columnStep: number;
}

/** A matrix that is never whole. Each row is asked for once, in order, and may be overwritten by a later one. */
export type Rows = (row: number) => Float32Array;

/** Single-precision numbers, row by row. Rows and blocks are views, so writing to them writes to the matrix. */
export class Matrix implements Operand {
  readonly columnStep = 1;

  constructor(
    readonly values: Float32Array,
    readonly rows: number,
    readonly columns: number,
    readonly rowStep: number = columns,
  ) {}

  row(row: number): Float32Array {
    return this.values.subarray(row * this.rowStep, row * this.rowStep + this.columns);
  }

  get(row: number, column: number): number {
    return this.values[row * this.rowStep + column];
  }

  set(row: number, column: number, value: number): void {
    this.values[row * this.rowStep + column] = value;
  }

  /** The rows from `start` up to `end`, or up to the last. */
  rowRange(start: number, end: number = this.rows): Matrix {
    const rows = Math.min(end, this.rows) - start;
    return new Matrix(this.values.subarray(start * this.rowStep), rows, this.columns, this.rowStep);
  }

  /** The columns from `start` up to `end`, or up to the last. */
  columnRange(start: number, end: number = this.columns): Matrix {
    return new Matrix(this.values.subarray(start), this.rows, Math.min(end, this.columns) - start, this.rowStep);
  }

  transposed(): Operand {
    return { values: this.values, rows: this.columns, columns: this.rows, rowStep: 1, columnStep: this.rowStep };
  }

  /** Overwrites this matrix with another of its shape. */
  copy({ values, rowStep, columnStep }: Operand): this {
    const { values: own, rows, columns, rowStep: ownStep } = this;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        own[row * ownStep + column] = values[row * rowStep + column * columnStep];
      }
    }
    return this;
  }

  /** Overwrites each row with what `rowAt` gives for it. */
  fillRows(rowAt: (row: number) => ArrayLike<number>): this {
    for (let row = 0; row < this.rows; row++) this.row(row).set(rowAt(row));
    return this;
  }

  scale(factor: number): this {
    for (let row = 0; row < this.rows; row++) scale(this.row(row), factor);
    return this;
  }

  addToDiagonal(amount: number): this {
    for (let row = 0; row < this.rows; row++) this.set(row, row, this.get(row, row) + amount);
    return this;
  }

  /** A square matrix becomes itself plus its transpose. */
  addTranspose(): this {
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column <= row; column++) {
        const total = this.get(row, column) + this.get(column, row);
        this.set(row, column, total);
        this.set(column, row, total);
      }
    }
    return this;
  }
}

export function scale(vector: Float32Array, factor: number): void {
  for (let index = 0; index < vector.length; index++) vector[index] *= factor;
}

export function sum(vector: Float32Array | Float64Array): number {
  let total = 0;
  for (let index = 0; index < vector.length; index++) total += vector[index];
  return total;
}

/** Scales a vector to sum 1. One that sums to 0 stays as it is. */
export function normalise(vector: Float32Array): void {
  const total = sum(vector);
  if (total > 0) scale(vector, 1 / total);
}
