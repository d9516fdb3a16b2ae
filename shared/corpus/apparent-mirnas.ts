import { apparentHairpin, idOf, spellingOf, stemOf } from "../names/mirna-spelling.ts";
import { type MirnaVocabulary, plainVocabulary } from "../names/mirna-vocabulary.ts";
import { compareText } from "../text.ts";

/** Without miRBase, the miRNAs are those that the rows' own names spell out. */
export class ApparentMirnas {
  readonly #hairpins = new Set<string>();

  get size(): number {
    return this.#hairpins.size;
  }

  add(name: string): void {
    const spelling = spellingOf(name);
    const hairpin = spelling?.human ? apparentHairpin(spelling.key) : undefined;
    if (hairpin) this.#hairpins.add(hairpin);
  }

  vocabulary(): MirnaVocabulary {
    const siblings = new Map<string, number>();
    for (const key of this.#hairpins)
      if (stemOf(key) !== key) siblings.set(stemOf(key), (siblings.get(stemOf(key)) ?? 0) + 1);
    // Beside miR-200a and miR-200b, miR-200 is their family.
    const keys = [...this.#hairpins].filter((key) => (siblings.get(key) ?? 0) < 2);
    return plainVocabulary(keys.map(idOf).sort(compareText), false);
  }
}
