import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Chunks } from "./store.ts";

export interface Digest {
  sha256: string;
  bytes: number;
}

/** SHA-256 piece by piece, which Web Crypto cannot do. */
export class Digester {
  readonly #hash = sha256.create();
  #bytes = 0;

  /** Returns the number of bytes so far. */
  add(chunk: Uint8Array): number {
    this.#hash.update(chunk);
    this.#bytes += chunk.length;
    return this.#bytes;
  }

  finish(): Digest {
    return { sha256: bytesToHex(this.#hash.digest()), bytes: this.#bytes };
  }
}

export async function digestOf(chunks: Chunks): Promise<Digest> {
  const digester = new Digester();
  for await (const chunk of chunks) digester.add(chunk);
  return digester.finish();
}

export const hashOfText = (text: string): string => bytesToHex(sha256(new TextEncoder().encode(text)));
