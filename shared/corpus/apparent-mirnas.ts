import { apparentHairpin, idOf, spellingOf, stemOf } from "../names/mirna-spelling.ts";
import { type MirnaVocabulary, plainVocabulary } from "../names/mirna-vocabulary.ts";
import { compareText } from "../text.ts";

/** Without miRBase, the miRNAs are those that the rows' own names spell out. */
export class ApparentMirnas {
  readonly #rows = new Map<string, number>();

  get size(): number {
    return this.#rows.size;
  }

  add(name: string): void {
    const spelling = spellingOf(name);
    const hairpin = spelling?.human ? apparentHairpin(spelling.key) : undefined;
    if (hairpin) this.#rows.set(hairpin, (this.#rows.get(hairpin) ?? 0) + 1);
  }

  vocabulary(): MirnaVocabulary {
    const siblingRows = new Map<string, number[]>();
    for (const [key, rows] of this.#rows) {
      if (stemOf(key) !== key) siblingRows.set(stemOf(key), [...(siblingRows.get(stemOf(key)) ?? []), rows]);
    }
    // Beside miR-200a and miR-200b, miR-200 is their family. A stray miR-21a and miR-21b do not make miR-21 one.
    const isFamily = (key: string, rows: number): boolean => {
      const siblings = siblingRows.get(key) ?? [];
      return siblings.length > 1 && siblings.reduce((sum, count) => sum + count) >= rows;
    };
    const ids = [...this.#rows].filter(([key, rows]) => !isFamily(key, rows)).map(([key]) => idOf(key));
    return plainVocabulary(ids.sort(compareText), false);
  }
}
