import { type MatrixName, matrixFile, type ReleaseRef } from "../../shared/release/layout.ts";
import { readRow } from "../../shared/release/matrix-file.ts";
import type { StoreReader } from "../../shared/store/store.ts";

type RowReader = (release: ReleaseRef, matrix: MatrixName, row: number) => Promise<Float32Array>;

/** Reads single rows of a release's matrices. */
export function rowsIn(store: StoreReader): RowReader {
  return ({ id, counts }, matrix, row) => readRow(store, matrixFile(id, matrix, counts), row);
}

/** Finds out whether the store still answers. */
export async function checkRows(store: StoreReader, release: ReleaseRef, matrices: MatrixName[]): Promise<void> {
  await Promise.all(matrices.map((matrix) => rowsIn(store)(release, matrix, 0)));
}
