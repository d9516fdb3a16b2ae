import { detached } from "../sources/text.ts";
import { compareText } from "../text.ts";

/** Numbers texts in the order that they are met. */
export class Numbering {
  readonly #numbers = new Map<string, number>();

  get size(): number {
    return this.#numbers.size;
  }

  numberOf(text: string): number {
    let number = this.#numbers.get(text);
    if (number === undefined) {
      number = this.#numbers.size;
      this.#numbers.set(detached(text), number);
    }
    return number;
  }

  /** The texts in order, and for each number its place among them. */
  sorted(): { texts: string[]; places: number[] } {
    return inOrder([...this.#numbers.keys()]);
  }
}

/** Distinct texts in order, and for each of them as given its place in that order. */
export function inOrder(given: string[]): { texts: string[]; places: number[] } {
  const texts = given.toSorted(compareText);
  const places = new Map(texts.map((text, place) => [text, place]));
  return { texts, places: given.map((text) => places.get(text) ?? 0) };
}
