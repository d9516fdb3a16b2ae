import { type MatrixName, matrixFile, type ReleaseRef } from "../../shared/release/layout.ts";
import { readRow } from "../../shared/release/matrix-file.ts";
import type { StoreReader } from "../../shared/store/store.ts";
import { Memo, MIB } from "./memo.ts";

export type RowReader = (release: ReleaseRef, matrix: MatrixName, row: number) => Promise<Float32Array>;

/** What an entry costs beside its numbers. */
const ENTRY_BYTES = 400;

/** Reads single rows of a release's matrices, and keeps the most recently used. */
export function cachedRows(store: StoreReader): RowReader {
  const rows = new Memo<Float32Array>({ maxSize: 4 * MIB, sizeCalculation: (row) => row.byteLength + ENTRY_BYTES });
  return ({ id, counts }, matrix, row) =>
    rows.get(`${id} ${matrix} ${row}`, () => readRow(store, matrixFile(id, matrix, counts), row));
}

/** Goes past the cache, to find out whether the store still answers. */
export async function checkRows(store: StoreReader, { id, counts }: ReleaseRef, matrices: MatrixName[]): Promise<void> {
  await Promise.all(matrices.map((matrix) => readRow(store, matrixFile(id, matrix, counts), 0)));
}
