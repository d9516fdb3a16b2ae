import type { Tally } from "./tally.ts";

export type Columns = [Uint32Array, Uint32Array, Uint32Array];

const PAGE_BITS = 14;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
const FIELDS = 4;
const LINE = 3;
const DIGIT_BITS = 16;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;

/** Collects triples of whole numbers and puts them in order, in 16 bytes each and in linear time. */
export class Triples {
  readonly #pages: Uint32Array[] = [];
  readonly #sources: { first: number; tally: Tally }[] = [];
  #count = 0;

  /** With a line, the triple stands for that record of the tally's source. */
  add(a: number, b: number, c: number, tally: Tally, line = 0): void {
    if (this.#sources.at(-1)?.tally !== tally) this.#sources.push({ first: this.#count, tally });
    const at = (this.#count++ & PAGE_MASK) * FIELDS;
    if (at === 0) this.#pages.push(new Uint32Array(FIELDS << PAGE_BITS));
    const page = this.#pages[this.#pages.length - 1];
    page[at] = a;
    page[at + 1] = b;
    page[at + 2] = c;
    page[at + LINE] = line;
  }

  /** Replaces each number n in one of the three fields by `numbers[n]`. */
  renumber(field: 0 | 1 | 2, numbers: ArrayLike<number>): void {
    for (let triple = 0; triple < this.#count; triple++) {
      this.#pages[triple >>> PAGE_BITS][(triple & PAGE_MASK) * FIELDS + field] = numbers[this.#field(triple, field)];
    }
  }

  /** In ascending order, the first of all that agree in their leading fields. The others are tallied as merged. */
  distinct(reason: string, leadingFields: 2 | 3 = 3): Columns {
    const order = this.#count > 0 ? this.#order() : new Uint32Array(0);
    let kept = 0;
    for (const triple of order) {
      let repeats = kept > 0;
      for (let field = 0; repeats && field < leadingFields; field++) {
        repeats = this.#field(triple, field) === this.#field(order[kept - 1], field);
      }
      const line = this.#field(triple, LINE);
      if (!repeats) order[kept++] = triple;
      else if (line > 0) this.#sources.findLast(({ first }) => first <= triple)?.tally.merge(reason, `line ${line}`);
    }
    const column = (field: number): Uint32Array => order.subarray(0, kept).map((triple) => this.#field(triple, field));
    return [column(0), column(1), column(2)];
  }

  #field(triple: number, field: number): number {
    return this.#pages[triple >>> PAGE_BITS][(triple & PAGE_MASK) * FIELDS + field];
  }

  /** A radix sort, which keeps equal triples in the order that they came in. */
  #order(): Uint32Array {
    let order = new Uint32Array(this.#count).map((_, triple) => triple);
    let sorted = new Uint32Array(this.#count);
    const starts = new Uint32Array(DIGIT_MASK + 2);
    for (const field of [2, 1, 0]) {
      for (const shift of [0, DIGIT_BITS]) {
        const digit = (triple: number): number => (this.#field(triple, field) >>> shift) & DIGIT_MASK;
        starts.fill(0);
        for (let at = 0; at < order.length; at++) starts[digit(at) + 1]++;
        // Most fields are small, so all triples agree in their upper digit.
        if (starts[digit(0) + 1] === order.length) continue;
        for (let value = 1; value < starts.length; value++) starts[value] += starts[value - 1];
        for (let at = 0; at < order.length; at++) sorted[starts[digit(order[at])]++] = order[at];
        [order, sorted] = [sorted, order];
      }
    }
    return order;
  }
}
