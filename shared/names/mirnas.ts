import SearchableMap from "minisearch/SearchableMap";
import { type Match, MirnaRules } from "./mirna-rules.ts";
import { spellingOf, withoutArm, withoutCopy } from "./mirna-spelling.ts";
import { type MirnaDetails, type MirnaVocabulary, unpackEntries } from "./mirna-vocabulary.ts";
import { MAX_NAME_LENGTH, type Named, type Names, type Resolution, type SearchHit } from "./resolution.ts";

const searchKey = (name: string): string => spellingOf(name)?.key ?? name.trim().toLowerCase();

/** Every live miRNA. Indexes are built when they are first needed. */
export class MirnaNames implements Names {
  readonly #vocabulary: MirnaVocabulary;
  readonly #numbers: Map<string, number>;
  #rules?: MirnaRules;
  #search?: SearchableMap<{ mirna: number; term: string }>;

  constructor(vocabulary: MirnaVocabulary) {
    this.#vocabulary = vocabulary;
    this.#numbers = new Map(vocabulary.ids.map((id, mirna) => [id, mirna]));
  }

  resolve(input: string): Resolution {
    const match = input.length > MAX_NAME_LENGTH ? undefined : this.#match(input.trim());
    if (!match) return { status: "unknown" };
    const candidates = match.mirnas.map((mirna) => this.#named(mirna));
    if (candidates.length === 0) return { status: "withdrawn" };
    if (candidates.length > 1) return { status: "ambiguous", candidates };
    return { status: "matched", ...candidates[0], via: match.via };
  }

  suggest(input: string, limit: number): Named[] {
    const key = withoutArm(searchKey(input.slice(0, MAX_NAME_LENGTH)));
    // The same name in another species, without an unlisted copy number, or a bare number.
    const meant = [key, withoutCopy(key), `mir-${key}`].flatMap((near) => this.#ruled(near)?.mirnas ?? []);
    const near = [...this.#index().fuzzyGet(key, 1).values()].map(([{ mirna }]) => mirna);
    const mirnas = new Set([...meant, ...near.sort((a, b) => this.#byDegree(a, b))]);
    return [...mirnas].slice(0, limit).map((mirna) => this.#named(mirna));
  }

  search(query: string, limit: number): SearchHit[] {
    const text = query.slice(0, MAX_NAME_LENGTH).trim();
    if (text === "" || spellingOf(text)?.human === false) return [];
    const prefix = /^\d/.test(text) ? searchKey(`mir-${text}`) : searchKey(text).replace(/^hsa-?/, "");
    const completions = [...this.#index().atPrefix(prefix).values()].sort((a, b) => {
      return this.#byDegree(a.mirna, b.mirna) || a.term.length - b.term.length;
    });
    const meant = this.#match(/^\d/.test(text) ? prefix : text)?.mirnas ?? [];
    const hits = new Map<number, string | undefined>(meant.map((mirna) => [mirna, undefined]));
    for (const { mirna, term } of completions) hits.set(mirna, hits.get(mirna) ?? term);
    return [...hits].slice(0, limit).map(([mirna, term]) => {
      return { ...this.#named(mirna), term: term ?? this.#vocabulary.ids[mirna] };
    });
  }

  /** What miRBase lists for the miRNA with exactly this id. Both lists are empty in a dataset without miRBase. */
  details(id: string): MirnaDetails {
    const mirna = this.#numbers.get(id);
    if (mirna === undefined) return { accessions: [], products: [] };
    const { hairpins, products } = this.#vocabulary;
    const accessions = unpackEntries(hairpins[mirna]).map(({ accession }) => accession);
    return { accessions, products: unpackEntries(products[mirna]) };
  }

  #match(name: string): Match | undefined {
    const mirna = this.#numbers.get(name);
    if (mirna !== undefined) return { mirnas: [mirna], via: "id" };
    const spelling = spellingOf(name);
    return spelling?.human ? this.#ruled(spelling.key) : undefined;
  }

  #ruled(key: string): Match | undefined {
    this.#rules ??= new MirnaRules(this.#vocabulary);
    return this.#rules.match(key);
  }

  #named(mirna: number): Named {
    const id = this.#vocabulary.ids[mirna];
    return { id, name: id };
  }

  #byDegree(a: number, b: number): number {
    return this.#vocabulary.degrees[b] - this.#vocabulary.degrees[a] || a - b;
  }

  #index(): SearchableMap<{ mirna: number; term: string }> {
    const { ids, products } = this.#vocabulary;
    this.#search ??= SearchableMap.from(
      ids.flatMap((id, mirna) => {
        const terms = [...unpackEntries(products[mirna]).map(({ name }) => name), id];
        return terms.map((term): [string, { mirna: number; term: string }] => [searchKey(term), { mirna, term }]);
      }),
    );
    return this.#search;
  }
}
