import { Inflate } from "pako";
import { InputError } from "../errors.ts";
import { inMiB, MAX_CONTENT_BYTES } from "./limits.ts";

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file as it is stored. It can be read once. */
export interface StoredFile {
  name: string;
  chunks: Chunks;
  /** A WHATWG label. A byte-order mark overrules it. */
  encoding?: string;
  /** The limit after gunzipping. */
  maxBytes?: number;
}

/** A file's content, gunzipped and in small pieces, with a look at how it starts. */
export interface SourceFile extends Omit<StoredFile, "chunks"> {
  head: Uint8Array;
  pieces: AsyncIterable<Uint8Array>;
}

const HEAD_BYTES = 512;
// Text decoded from a piece this small is collected young, and a gzipped one cannot swell beyond 16 MiB.
const PIECE_BYTES = 16 * 1024;
const GZIP = [0x1f, 0x8b];

export const startsWith = (head: Uint8Array, signature: number[]): boolean =>
  signature.every((byte, at) => head[at] === byte);

export const fileError = ({ name }: { name: string }, problem: string, line?: number): InputError =>
  new InputError(`${name}${line === undefined ? "" : `, line ${line}`}: ${problem}`);

/** A user's text as it can stand in a one-line message. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** Takes items until there are enough, and gives them along with the whole sequence. */
export async function peek<T>(
  items: AsyncGenerator<T>,
  enough: (taken: T[]) => boolean,
): Promise<[taken: T[], all: AsyncGenerator<T>]> {
  const taken: T[] = [];
  while (!enough(taken)) {
    const next = await items.next();
    if (next.done) break;
    taken.push(next.value);
  }
  async function* all(): AsyncGenerator<T> {
    try {
      yield* taken;
      yield* items;
    } finally {
      await items.return(undefined);
    }
  }
  return [taken, all()];
}

export function joinBytes(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** A chunk may be overwritten by the next, so the first pieces, which are kept for a look, are copies. */
async function* inPieces(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let seen = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      const first = seen < HEAD_BYTES;
      seen += piece.length;
      yield first ? new Uint8Array(piece) : piece;
    }
  }
}

// Unlike DecompressionStream, pako inflates no further than it is asked to, and alike in every runtime.
async function* gunzipped(file: StoredFile, pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  let inflater: Inflate | undefined;
  for await (const piece of pieces) {
    // Joined files and bgzip's have several members, and one may end where a piece does.
    if (!inflater || (inflater.ended && piece[0] !== 0)) {
      inflater = new Inflate({ chunkSize: 2 * PIECE_BYTES });
      inflater.onData = (data) => output.push(data);
    }
    if (!inflater.push(piece)) throw fileError(file, `the gzip data is damaged (${inflater.msg})`);
    yield* output.splice(0);
  }
  if (!inflater?.ended) throw fileError(file, "the gzip data is truncated; download or copy the file again");
}

async function* limited(file: StoredFile, pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { maxBytes = MAX_CONTENT_BYTES } = file;
  let bytes = 0;
  for await (const piece of pieces) {
    bytes += piece.length;
    if (bytes > maxBytes) throw fileError(file, `its content is over the limit of ${inMiB(maxBytes)}`);
    yield piece;
  }
}

async function withHead(pieces: AsyncGenerator<Uint8Array>): Promise<[Uint8Array, AsyncGenerator<Uint8Array>]> {
  const [taken, all] = await peek(pieces, (some) => joinBytes(some).length >= HEAD_BYTES);
  return [joinBytes(taken).subarray(0, HEAD_BYTES), all];
}

/** A file is known as gzipped by its first bytes, whatever its name. */
export async function openFile(file: StoredFile): Promise<SourceFile> {
  const [signature, stored] = await withHead(inPieces(file.chunks));
  const [head, pieces] = await withHead(limited(file, startsWith(signature, GZIP) ? gunzipped(file, stored) : stored));
  if (head.length === 0) throw fileError(file, "the file is empty");
  return { name: file.name, encoding: file.encoding, maxBytes: file.maxBytes, head, pieces };
}
