import CRC32 from "crc-32";
import { firstPlaceWhere } from "../order.ts";
import { inAnyOrder, looseKey } from "./disease-words.ts";

/** A way to write a disease, and that disease's number. */
export interface Term {
  text: string;
  target: number;
}

/** Terms in the order of their loose key's hash. The table is searched in place, so opening it costs nothing. */
export interface TermTable {
  /** One term a line, in UTF-8. */
  text: Uint8Array;
  starts: Uint32Array;
  hashes: Int32Array;
  targets: Uint32Array;
}

const NEWLINE = 0x0a;
const MAX_BYTES_PER_CHARACTER = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Makes a table term by term. As strings, MeSH's terms would take several times the memory. */
export class TermPacker {
  #text = new Uint8Array(1024);
  #bytes = 0;
  readonly #starts: number[] = [];
  readonly #hashes: number[] = [];
  readonly #targets: number[] = [];

  add({ text, target }: Term, key = looseKey(text)): void {
    const needed = this.#bytes + MAX_BYTES_PER_CHARACTER * text.length + 1;
    if (needed > this.#text.length) {
      const larger = new Uint8Array(2 * needed);
      larger.set(this.#text);
      this.#text = larger;
    }
    this.#starts.push(this.#bytes);
    this.#hashes.push(CRC32.str(key));
    this.#targets.push(target);
    this.#bytes += encoder.encodeInto(`${text.replace(/\s+/g, " ")}\n`, this.#text.subarray(this.#bytes)).written;
  }

  finish(): TermTable {
    const hashes = new Int32Array(this.#hashes);
    const order = new Uint32Array(hashes.length).map((_, term) => term).sort((a, b) => hashes[a] - hashes[b] || a - b);
    return {
      text: this.#text.subarray(0, this.#bytes),
      starts: order.map((term) => this.#starts[term]),
      hashes: hashes.sort(),
      targets: order.map((term) => this.#targets[term]),
    };
  }
}

export function packTerms(terms: Term[]): TermTable {
  const packer = new TermPacker();
  for (const term of terms) packer.add(term);
  return packer.finish();
}

export function termAt({ text, starts, targets }: TermTable, term: number): Term {
  return {
    text: decoder.decode(text.subarray(starts[term], text.indexOf(NEWLINE, starts[term]))),
    target: targets[term],
  };
}

/** The terms that have these standard words, in any order. */
export function termsWith(table: TermTable, words: string[]): Term[] {
  const key = inAnyOrder(words);
  const hash = CRC32.str(key);
  let place = firstPlaceWhere(table.hashes.length, (at) => table.hashes[at] >= hash);
  const terms: Term[] = [];
  while (table.hashes[place] === hash) terms.push(termAt(table, place++));
  return terms.filter(({ text }) => looseKey(text) === key);
}
