import { StoreError } from "../errors.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A chunk is valid only until the next is asked for, so that reading a large object makes no garbage. */
export type Chunks = AsyncIterable<Bytes>;

export interface ByteRange {
  offset: number;
  length: number;
}

/** An object written piece by piece, so that it is never held whole. R2 needs the length beforehand. */
export interface Upload {
  length: number;
  chunks: Chunks;
}

export interface StoredObject {
  key: string;
  size: number;
  modified: Date;
}

/** Missing objects read as `undefined`. A range that runs past the end is cut short. */
export interface StoreReader {
  read(key: string, range?: ByteRange): Promise<Bytes | undefined>;
  stream(key: string): Promise<Chunks | undefined>;
  /** Every object whose key starts with the prefix, by key. */
  list(prefix: string): Promise<StoredObject[]>;
}

/** A folder or an R2 bucket. An object appears whole or not at all. */
export interface Store extends StoreReader {
  write(key: string, content: Bytes | Upload): Promise<void>;
  /** Writes only if the key is free, atomically, and tells whether it was. */
  create(key: string, content: Bytes): Promise<boolean>;
  remove(keys: string[]): Promise<void>;
}

export async function readRequired(store: StoreReader, key: string, range?: ByteRange): Promise<Bytes> {
  return (await store.read(key, range)) ?? missing(key);
}

export async function streamRequired(store: StoreReader, key: string): Promise<Chunks> {
  return (await store.stream(key)) ?? missing(key);
}

function missing(key: string): never {
  throw new StoreError(`${key} is missing from the store`);
}
