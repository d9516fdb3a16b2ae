import CRC32 from "crc-32";
import { inAnyOrder, looseKey } from "./disease-words.ts";

/** A way to write a disease, and that disease's number. */
export interface Term {
  text: string;
  target: number;
}

/** Terms in UTF-8, ordered by the hash of their loose key. It is searched in place, so opening it costs nothing. */
export interface TermTable {
  text: Uint8Array;
  starts: Uint32Array;
  hashes: Int32Array;
  targets: Uint32Array;
}

const decoder = new TextDecoder();

export function packTerms(terms: Term[]): TermTable {
  const hashes = Int32Array.from(terms, ({ text }) => CRC32.str(looseKey(text)));
  const order = Uint32Array.from(terms.keys()).sort((a, b) => hashes[a] - hashes[b] || a - b);
  const encoder = new TextEncoder();
  const text = encoder.encode(Array.from(order, (term) => `${terms[term].text}\n`).join(""));
  const starts = new Uint32Array(terms.length + 1);
  for (let term = 0; term < terms.length; term++) starts[term + 1] = text.indexOf(0x0a, starts[term]) + 1;
  return {
    text,
    starts,
    hashes: Int32Array.from(order, (term) => hashes[term]),
    targets: order.map((term) => terms[term].target),
  };
}

export function termAt({ text, starts, targets }: TermTable, term: number): Term {
  return { text: decoder.decode(text.subarray(starts[term], starts[term + 1] - 1)), target: targets[term] };
}

/** The terms that have these standard words, in any order. */
export function termsWith(table: TermTable, words: string[]): Term[] {
  const key = inAnyOrder(words);
  const hash = CRC32.str(key);
  let low = 0;
  for (let high = table.hashes.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (table.hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  const terms: Term[] = [];
  while (table.hashes[low] === hash) terms.push(termAt(table, low++));
  return terms.filter(({ text }) => looseKey(text) === key);
}
