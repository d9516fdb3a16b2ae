import SearchableMap from "minisearch/SearchableMap";
import { standardWords, wordsOf } from "./disease-words.ts";
import { type Term, type TermTable, termAt } from "./term-table.ts";

const CROSS_REFERENCE = /^[a-z]+:\S+$/i;
const MAX_QUERY_WORDS = 12;
const MIN_LIKENESS = 0.5;

const LAST_TABLE_WEIGHT = 0.85;

const editsAllowed = ({ length }: string): number => (length < 4 ? 0 : length < 8 ? 1 : 2);

/** Finds terms by their words. A term's number counts on from one table to the next, and the last table's weigh less. */
export class TermSearch {
  readonly #tables: TermTable[];
  readonly #degrees: Uint32Array;
  readonly #firstOfLastTable: number;
  readonly #termsByWord = new SearchableMap<Uint32Array>();
  readonly #targets: Uint32Array;
  /** Each term's letters, counted over its distinct standard words. */
  readonly #letters: Uint16Array;
  readonly #shared: Float32Array;
  readonly #lastWord: Uint8Array;

  constructor(tables: TermTable[], degrees: Uint32Array) {
    const count = tables.reduce((sum, { targets }) => sum + targets.length, 0);
    this.#tables = tables;
    this.#degrees = degrees;
    this.#firstOfLastTable = count - tables[tables.length - 1].targets.length;
    this.#targets = new Uint32Array(count);
    this.#letters = new Uint16Array(count);
    this.#shared = new Float32Array(count);
    this.#lastWord = new Uint8Array(count);
    const termsByWord = new Map<string, number[]>();
    for (let term = 0; term < count; term++) {
      const { text, target } = this.#termAt(term);
      this.#targets[term] = target;
      if (CROSS_REFERENCE.test(text)) continue;
      for (const word of new Set(standardWords(wordsOf(text)))) {
        this.#letters[term] += word.length;
        if (!termsByWord.get(word)?.push(term)) termsByWord.set(word, [term]);
      }
    }
    for (const [word, terms] of termsByWord) this.#termsByWord.set(word, Uint32Array.from(terms));
  }

  /** One term per disease, among those in which each of the query's words starts a word. */
  complete(query: string, limit: number): Term[] {
    const typed = wordsOf(query).slice(0, MAX_QUERY_WORDS);
    const words = standardWords(typed);
    const letters = words.join("").length;
    const found = this.#overlap(words, (word) => {
      return [...this.#termsByWord.atPrefix(word).values()].map((terms) => [terms, word.length]);
    });
    return this.#best(found, limit, (term, shared) => {
      if (shared < letters) return 0;
      const coverage = shared / this.#letters[term];
      // A name typed in full comes first. Otherwise well-studied diseases are the likelier aim.
      return (coverage >= 1 && letters > 3 ? 10 : coverage) + Math.log1p(this.#degrees[this.#targets[term]]) / 6;
    });
  }

  /** One term per disease, among those that share most of their letters with the name, allowing for typos. */
  resembling(name: string, limit: number): Term[] {
    const words = [...new Set(standardWords(wordsOf(name)))].slice(0, MAX_QUERY_WORDS);
    const letters = words.join("").length;
    const found = this.#overlap(words, (word) => {
      const exact = this.#termsByWord.get(word);
      if (exact) return [[exact, word.length]];
      const near = [...this.#termsByWord.fuzzyGet(word, editsAllowed(word)).values()];
      return near.sort((a, b) => a[1] - b[1]).map(([terms, edits]) => [terms, word.length - edits]);
    });
    return this.#best(found, limit, (term, shared) => {
      const likeness = (2 * shared) / (letters + this.#letters[term]);
      return likeness < MIN_LIKENESS ? 0 : likeness + Math.log1p(this.#degrees[this.#targets[term]]) / 25;
    });
  }

  /** Adds up in `#shared` the letters that each term has in common with the words, and lists those terms. */
  #overlap(words: string[], matchesOf: (word: string) => [terms: Uint32Array, letters: number][]): number[] {
    const found: number[] = [];
    words.forEach((word, index) => {
      for (const [terms, letters] of matchesOf(word)) {
        for (const term of terms) {
          if (this.#lastWord[term] === index + 1) continue;
          if (this.#lastWord[term] === 0) found.push(term);
          this.#lastWord[term] = index + 1;
          this.#shared[term] += letters;
        }
      }
    });
    return found;
  }

  #best(found: number[], limit: number, scoreOf: (term: number, shared: number) => number): Term[] {
    const best = new Map<number, { term: number; score: number }>();
    for (const term of found) {
      const score = scoreOf(term, this.#shared[term]) * (term < this.#firstOfLastTable ? 1 : LAST_TABLE_WEIGHT);
      if (score > (best.get(this.#targets[term])?.score ?? 0)) best.set(this.#targets[term], { term, score });
      this.#shared[term] = 0;
      this.#lastWord[term] = 0;
    }
    const ranked = [...best.values()].sort((a, b) => b.score - a.score || a.term - b.term);
    return ranked.slice(0, limit).map(({ term }) => this.#termAt(term));
  }

  #termAt(term: number): Term {
    let at = term;
    for (const table of this.#tables) {
      if (at < table.targets.length) return termAt(table, at);
      at -= table.targets.length;
    }
    throw new RangeError(`There is no term ${term}`);
  }
}
