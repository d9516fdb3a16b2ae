import { apparentHairpin, compoundOf, keyOf, spellingOf, stemOf, withoutArm, withoutCopy } from "./mirna-spelling.ts";
import { type MirnaVocabulary, unpackEntries } from "./mirna-vocabulary.ts";

/** The miRNAs that a rule found: one for a match, several if the name is ambiguous, none if it is withdrawn. */
export interface Match {
  mirnas: number[];
  via: string;
}

/** Papers were using a stem for its whole family by the time miRBase reached this accession. */
const FIRST_RECENT_ACCESSION = "MI0010000";

function add(map: Map<string, number[]>, key: string, mirna: number): void {
  const mirnas = map.get(key);
  if (!mirnas) map.set(key, [mirna]);
  else if (!mirnas.includes(mirna)) mirnas.push(mirna);
}

/** From a key to miRNAs, in order of precedence. */
export class MirnaRules {
  readonly #vocabulary: MirnaVocabulary;
  readonly #hairpins = new Map<string, number[]>();
  readonly #products = new Map<string, number[]>();
  readonly #siblings = new Map<string, number[]>();
  readonly #aliases: Map<string, number[]>;
  readonly #listsCopies: boolean;

  constructor(vocabulary: MirnaVocabulary) {
    const { ids, hairpins, products, aliases, asGiven } = vocabulary;
    this.#vocabulary = vocabulary;
    this.#aliases = new Map(aliases);
    this.#listsCopies = hairpins.some(Boolean);
    ids.forEach((id, mirna) => {
      const spelling = asGiven ? spellingOf(id) : { key: keyOf(id), human: true };
      if (!spelling?.human) return;
      add(this.#hairpins, spelling.key, mirna);
      const stem =
        asGiven && withoutCopy(spelling.key) !== spelling.key ? withoutCopy(spelling.key) : stemOf(spelling.key);
      if (stem !== spelling.key) add(this.#siblings, stem, mirna);
      for (const [map, packed] of [
        [this.#hairpins, hairpins[mirna]],
        [this.#products, products[mirna]],
      ] as const) {
        for (const { name, accession } of unpackEntries(packed)) {
          add(map, keyOf(name), mirna);
          add(map, accession.toLowerCase(), mirna);
        }
      }
    });
  }

  match(key: string): Match | undefined {
    const group = key.replace(/-(family|cluster)$/, "");
    const match = this.#single(group) ?? this.#compound(group);
    return group === key || (match && match.mirnas.length > 1) ? match : undefined;
  }

  #single(key: string): Match | undefined {
    const listed = this.#listed(key);
    if (listed?.mirnas.length) return listed;
    const armless = withoutArm(key) === key ? undefined : this.#listed(withoutArm(key));
    if (armless?.mirnas.length) return { ...armless, via: "without the arm" };
    const hairpin = this.#listsCopies ? undefined : apparentHairpin(key);
    const copyless = hairpin ? this.#listed(hairpin) : undefined;
    return listed ?? armless ?? (copyless && { ...copyless, via: "without the copy number" });
  }

  #listed(key: string): Match | undefined {
    const isAccession = !key.includes("-");
    const hairpin = this.#hairpins.get(key);
    if (hairpin) return { mirnas: hairpin, via: isAccession ? "accession" : "hairpin name" };
    const product = this.#products.get(key);
    if (product) return { mirnas: product, via: isAccession ? "accession" : "mature name" };
    const siblings = this.#siblings.get(withoutArm(key)) ?? [];
    const alias = this.#aliases.get(key);
    const isFamily = siblings.filter((mirna) => this.#isOld(mirna)).length > 1;
    if (alias?.length && !isFamily) return { mirnas: alias, via: "former name" };
    const renamed = this.#aliases.size === 0 && !isFamily ? this.#firstborn(key, siblings) : undefined;
    if (renamed !== undefined) return { mirnas: [renamed], via: "former name" };
    // "miR-451-5p" is left for the alias of "miR-451".
    if (isFamily || (siblings.length > 1 && withoutArm(key) === key)) return { mirnas: siblings, via: "family" };
    return alias && { mirnas: [], via: "withdrawn" };
  }

  /** When a sibling turns up, miRBase adds an "a" to the name of the first. That holds without its list of aliases. */
  #firstborn(key: string, siblings: number[]): number | undefined {
    return siblings.find((mirna) => keyOf(this.#vocabulary.ids[mirna]) === `${key}a` && this.#isOld(mirna));
  }

  #isOld(mirna: number): boolean {
    return unpackEntries(this.#vocabulary.hairpins[mirna]).some(({ accession }) => accession < FIRST_RECENT_ACCESSION);
  }

  #compound(key: string): Match | undefined {
    const compound = compoundOf(key);
    const parts = compound?.keys.map((part) => this.#single(part)?.mirnas ?? []);
    if (!compound || !parts || parts.some(({ length }) => length === 0)) return undefined;
    const cluster = this.#vocabulary.clusters.find((members) => {
      return parts.every((part) => part.some((mirna) => members.includes(mirna)));
    });
    // The cluster tells which siblings are meant: the 92 of "miR-17-92" is 92a.
    const named = parts.flat().filter((mirna) => cluster?.includes(mirna) ?? true);
    const places = named.map((mirna) => cluster?.indexOf(mirna) ?? 0);
    const mirnas = cluster && compound.isRange ? cluster.slice(Math.min(...places), Math.max(...places) + 1) : named;
    return { mirnas: [...new Set(mirnas)].sort((a, b) => a - b), via: "several names" };
  }
}
