export const CHUNK_BYTES = 256 * 1024;

/** As many as one step has in use at once. */
const MAX_IDLE = 4;

// A buffer that outlives a few collections is freed only by a full one, which may not come before a build ends.
const idle: ArrayBuffer[] = [];

/** Room for one chunk, with whatever its last borrower left in it. */
export const borrowBuffer = (): ArrayBuffer => idle.pop() ?? new ArrayBuffer(CHUNK_BYTES);

/** Only for a buffer that nothing reads or writes any more. */
export function returnBuffer(buffer: ArrayBuffer): void {
  if (idle.length < MAX_IDLE && buffer.byteLength === CHUNK_BYTES) idle.push(buffer);
}
