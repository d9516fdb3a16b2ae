import type { Matrix } from "./matrix.ts";
import type { Workspace } from "./workspace.ts";

// The kernel's fixed width: one cache line.
const VECTORS_AT_ONCE = 16;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;

/** Row r's entries lie between the end of the row before and `rowEnds[r]`. */
export type SparseRows = { rowEnds: Uint32Array; columns: Uint32Array; weights: Float32Array };

/** A square matrix with few entries. */
export class SparseMatrix {
  private readonly rowEnds: Uint32Array;
  private readonly columns: Uint32Array;
  private readonly weights: Float32Array;

  constructor(
    private readonly workspace: Workspace,
    { rowEnds, columns, weights }: SparseRows,
  ) {
    this.rowEnds = rowEnds;
    this.columns = columns;
    this.weights = weights;
  }

  get size(): number {
    return this.rowEnds.length;
  }

  get count(): number {
    return this.columns.length;
  }

  columnsOf(row: number): Uint32Array {
    return this.columns.subarray(row === 0 ? 0 : this.rowEnds[row - 1], this.rowEnds[row]);
  }

  /** A·x for each row x of `vectors`, as rows. */
  applyTo(vectors: Matrix): Matrix {
    const { workspace, size, rowEnds } = this;
    const images = workspace.matrix(vectors.rows, size);
    for (let first = 0; first < vectors.rows; first += VECTORS_AT_ONCE) {
      workspace.scratch(() => {
        const some = vectors.rowRange(first, first + VECTORS_AT_ONCE);
        const input = workspace.matrix(size, VECTORS_AT_ONCE);
        const output = workspace.matrix(size, VECTORS_AT_ONCE);
        input.columnRange(0, some.rows).copy(some.transposed());
        const [from, to, columns, weights] = [input.values, output.values, this.columns, this.weights].map((array) =>
          workspace.address(array),
        );
        for (let row = 0, start = 0; row < size; start = rowEnds[row++]) {
          const target = to + row * VECTORS_AT_ONCE * FLOAT;
          workspace.kernels.addWeightedRows(
            target,
            from,
            columns + start * FLOAT,
            weights + start * FLOAT,
            rowEnds[row] - start,
          );
        }
        images.rowRange(first, first + some.rows).copy(output.columnRange(0, some.rows).transposed());
      });
    }
    return images;
  }
}
