export interface MirnaProduct {
  /** A mature name, such as `hsa-miR-21-5p`. */
  name: string;
  accession: string;
}

export interface MirnaDetails {
  /** One hairpin accession per genomic copy. */
  accessions: string[];
  products: MirnaProduct[];
}

/** The release file `mirnaNames`: every live miRNA, with or without pairs. A miRNA's number is its place in `ids`. */
export interface MirnaVocabulary {
  ids: string[];
  /** Each miRNA's current hairpins and mature products, as "name accession" joined by semicolons. */
  hairpins: string[];
  products: string[];
  /** Keys that are no longer current, with the miRNAs that had them. A withdrawn key has none. */
  aliases: [key: string, mirnas: number[]][];
  /** Each cluster's miRNAs in their order on the chromosome. */
  clusters: number[][];
  /** Whether the ids are a `matrices` list, and so may be any text. */
  asGiven: boolean;
  /** Each miRNA's number of known diseases, which orders completions. */
  degrees: Uint32Array;
}

export const packEntries = (entries: MirnaProduct[]): string =>
  entries.map(({ name, accession }) => `${name} ${accession}`).join(";");

export function unpackEntries(packed: string): MirnaProduct[] {
  return (packed ? packed.split(";") : []).map((entry) => {
    const [name, accession] = entry.split(" ");
    return { name, accession };
  });
}

/** A vocabulary of names alone, for a dataset without miRBase. */
export function plainVocabulary(ids: string[], asGiven: boolean): MirnaVocabulary {
  const none = ids.map(() => "");
  return {
    ids,
    hairpins: none,
    products: none,
    aliases: [],
    clusters: [],
    asGiven,
    degrees: new Uint32Array(ids.length),
  };
}
