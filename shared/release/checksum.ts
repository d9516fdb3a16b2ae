import CRC32 from "crc-32";
import { StoreError } from "../errors.ts";
import type { Bytes } from "../store/store.ts";

// A range read cannot be held against the object's hash, so each piece that is read alone ends in its own CRC-32.
export const CHECKSUM_BYTES = 4;

/** Fills the last four bytes of a piece with the checksum of the rest. */
export function seal(piece: Bytes): Bytes {
  const end = piece.length - CHECKSUM_BYTES;
  new DataView(piece.buffer, piece.byteOffset).setInt32(end, CRC32.buf(piece.subarray(0, end)), true);
  return piece;
}

/** The content of a sealed piece, without a copy. */
export function unseal(piece: Bytes, key: string): Bytes {
  const end = piece.length - CHECKSUM_BYTES;
  const content = piece.subarray(0, end);
  if (end < 0 || new DataView(piece.buffer, piece.byteOffset).getInt32(end, true) !== CRC32.buf(content)) {
    throw new StoreError(`${key} is corrupt`);
  }
  return content;
}
