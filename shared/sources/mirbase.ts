import { fileError, quoted, type SourceFile } from "./file.ts";
import { linesOf } from "./text.ts";

export interface Entry {
  accession: string;
  name: string;
}

/** All the names that an entry has had. The last is its newest. */
export interface AliasEntry {
  accession: string;
  names: string[];
}

export interface Locus extends Entry {
  chromosome: string;
  strand: string;
  start: number;
  end: number;
  /** For a mature product, its hairpin's accession. */
  hairpin?: string;
}

export interface FamilyMember extends Entry {
  family: string;
}

/** `parse` gives a line's records, or `undefined` if the line does not belong in such a file. */
async function* records<T>(
  file: SourceFile,
  format: string,
  parse: (text: string) => T[] | undefined,
): AsyncGenerator<T[]> {
  for await (const lines of linesOf(file)) {
    yield lines.flatMap(({ number, text }) => {
      const found = text.trim() === "" || text.startsWith("#") ? [] : parse(text.trim());
      if (!found) throw fileError(file, `${quoted(text)} is no line of miRBase's ${format}`, number);
      return found;
    });
  }
}

export function readAliases(file: SourceFile): AsyncGenerator<AliasEntry[]> {
  return records(file, "aliases.txt", (text) => {
    const [, accession, names] = /^(MI(?:MAT)?\d+)\s+(;*[^\s;]\S*)$/.exec(text) ?? [];
    return accession ? [{ accession, names: names.split(";").filter(Boolean) }] : undefined;
  });
}

export function readLoci(file: SourceFile): AsyncGenerator<Locus[]> {
  return records(file, "GFF3", (text) => {
    const [chromosome, , , start, end, , strand, , attributes = ""] = text.split("\t");
    // An entry that lies in several places has a suffix on its ID.
    const [, accession] = /\bID=(MI(?:MAT)?\d+)/.exec(attributes) ?? [];
    const [, name] = /\bName=([\w.*-]+)(;|$)/.exec(attributes) ?? [];
    const [, hairpin] = /\bDerives_from=(MI\d+)/.exec(attributes) ?? [];
    if (!accession || !name || !(Number(start) <= Number(end))) return undefined;
    return [{ accession, name, chromosome, strand, start: Number(start), end: Number(end), hairpin }];
  });
}

export function readMature(file: SourceFile): AsyncGenerator<Entry[]> {
  return records(file, "mature.fa", (text) => {
    if (/^[A-Z]+$/i.test(text)) return [];
    const [, name, accession] = /^>([^\s;]+)\s+(MIMAT\d+)/.exec(text) ?? [];
    return name ? [{ accession, name }] : undefined;
  });
}

export function readFamilies(file: SourceFile): AsyncGenerator<FamilyMember[]> {
  let family = "";
  return records(file, "miFam.dat", (text) => {
    const [tag, value, name] = text.split(/\s+/);
    if (tag === "ID") family = value;
    if (tag === "MI") return family && name ? [{ accession: value, name, family }] : undefined;
    return ["AC", "ID", "//"].includes(tag) ? [] : undefined;
  });
}
