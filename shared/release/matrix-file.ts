import { StoreError } from "../errors.ts";
import { borrowBuffer, CHUNK_BYTES, returnBuffer } from "../store/buffers.ts";
import { type Bytes, readRequired, type Store, type StoreReader, streamRequired } from "../store/store.ts";
import { CHECKSUM_BYTES, seal, unseal } from "./checksum.ts";

/** A stored matrix: each row is little-endian 32-bit floats followed by its checksum. */
export interface MatrixFile {
  key: string;
  rows: number;
  columns: number;
}

const rowBytes = ({ columns }: MatrixFile): number => columns * Float32Array.BYTES_PER_ELEMENT + CHECKSUM_BYTES;

const matrixBytes = (file: MatrixFile): number => file.rows * rowBytes(file);

function decodeRow(file: MatrixFile, piece: Bytes): Float32Array<ArrayBuffer> {
  if (piece.length !== rowBytes(file)) throw new StoreError(`${file.key} is corrupt`);
  const { buffer, byteOffset } = unseal(piece, file.key);
  return new Float32Array(buffer, byteOffset, file.columns);
}

/** One range read. */
export async function readRow(store: StoreReader, file: MatrixFile, row: number): Promise<Float32Array<ArrayBuffer>> {
  const length = rowBytes(file);
  return decodeRow(file, await readRequired(store, file.key, { offset: row * length, length }));
}

/** Every row in order, from one request. Each row overwrites the one before, so copy what must last. */
export async function* streamRows(store: StoreReader, file: MatrixFile): AsyncGenerator<Float32Array, void> {
  const piece = new Uint8Array(rowBytes(file));
  let filled = 0;
  let rows = 0;
  for await (const chunk of await streamRequired(store, file.key)) {
    for (let offset = 0; offset < chunk.length; ) {
      const part = chunk.subarray(offset, offset + piece.length - filled);
      piece.set(part, filled);
      offset += part.length;
      filled = (filled + part.length) % piece.length;
      if (filled > 0) continue;
      if (++rows > file.rows) throw new StoreError(`${file.key} is corrupt`);
      yield decodeRow(file, piece);
    }
  }
  if (rows < file.rows || filled > 0) throw new StoreError(`${file.key} is corrupt`);
}

/** Asks for each row once, in order, and copies it at once, so `rowAt` may reuse its array. */
export async function writeRows(
  store: Store,
  file: MatrixFile,
  rowAt: (row: number) => ArrayLike<number> | Promise<ArrayLike<number>>,
): Promise<void> {
  const size = rowBytes(file);
  const rowsPerChunk = Math.floor(CHUNK_BYTES / size);
  const chunk = new Uint8Array(borrowBuffer());
  async function* chunks(): AsyncGenerator<Bytes> {
    for (let first = 0; first < file.rows; first += rowsPerChunk) {
      const count = Math.min(rowsPerChunk, file.rows - first);
      for (let slot = 0; slot < count; slot++) {
        new Float32Array(chunk.buffer, slot * size, file.columns).set(await rowAt(first + slot));
        seal(chunk.subarray(slot * size, (slot + 1) * size));
      }
      yield chunk.subarray(0, count * size);
    }
  }
  await store.write(file.key, { length: matrixBytes(file), chunks: chunks() });
  returnBuffer(chunk.buffer);
}
