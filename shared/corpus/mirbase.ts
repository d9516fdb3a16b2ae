import { InputError } from "../errors.ts";
import { idOf, keyOf, withoutArm, withoutCopy } from "../names/mirna-spelling.ts";
import { type MirnaVocabulary, packEntries, plainVocabulary } from "../names/mirna-vocabulary.ts";
import { type AliasEntry, type Entry, type Locus, readAliases, readLoci, readMature } from "../sources/mirbase.ts";
import { compareText } from "../text.ts";
import type { Sources, Tally } from "./tally.ts";

interface Mirbase {
  loci: Locus[];
  mature: Entry[];
  aliases: AliasEntry[];
}

/** Hairpins this close on one strand are a cluster. */
const CLUSTER_GAP = 10_000;

const isProduct = ({ accession }: { accession: string }): boolean => accession.startsWith("MIMAT");
const mergedId = (name: string): string => idOf(withoutCopy(withoutArm(keyOf(name))));
const newest = ({ accession, names }: AliasEntry): Entry => ({ accession, name: names[names.length - 1] });
const byAccession = <T extends Entry>(entries: T[]): Map<string, T> =>
  new Map(entries.map((entry) => [entry.accession, entry]));

async function readHuman(sources: Sources): Promise<Mirbase> {
  const mirbase: Mirbase = { loci: [], mature: [], aliases: [] };
  const keep = <T>(records: T[], record: T, name: string | undefined, tally: Tally): void => {
    // The clone lets go of the text that the record was cut from.
    if (name?.startsWith("hsa-")) records.push(structuredClone(record));
    else tally.skip("another species", name ?? "");
  };
  await sources.each("mirnaLoci", readLoci, (locus, tally) => keep(mirbase.loci, locus, locus.name, tally));
  await sources.each("mirnaMature", readMature, (entry, tally) => keep(mirbase.mature, entry, entry.name, tally));
  await sources.each("mirnaAliases", readAliases, (entry, tally) =>
    keep(mirbase.aliases, entry, entry.names.at(-1), tally),
  );
  return mirbase;
}

function clustersOf(loci: Locus[], numberOf: (name: string) => number): number[][] {
  const hairpins = loci
    .filter((locus) => !isProduct(locus))
    .sort((a, b) => compareText(a.chromosome + a.strand, b.chromosome + b.strand) || a.start - b.start);
  const clusters: Set<number>[] = [];
  hairpins.forEach(({ chromosome, strand, start, name }, at) => {
    const before = hairpins[at - 1];
    const follows = before?.chromosome === chromosome && before.strand === strand && start - before.end <= CLUSTER_GAP;
    if (!follows) clusters.push(new Set());
    clusters[clusters.length - 1].add(numberOf(name));
  });
  return clusters.filter(({ size }) => size > 1).map((members) => [...members]);
}

function vocabularyOf({ loci, mature, aliases }: Mirbase): MirnaVocabulary {
  // Aliases alone cannot tell which entries were withdrawn.
  const listed = loci.length + mature.length > 0 ? [...loci, ...mature] : aliases.map(newest);
  const products = byAccession(listed.filter(isProduct));
  const hairpins = byAccession(listed.filter((entry) => !isProduct(entry)));
  const hairpinIds = new Set([...hairpins.values()].map(({ name }) => mergedId(name)));
  const placed = new Map<string, string[]>();
  for (const { accession, hairpin } of loci) {
    const parent = hairpins.get(hairpin ?? "");
    if (parent) placed.set(accession, [...(placed.get(accession) ?? []), mergedId(parent.name)]);
  }
  const ownersOf = ({ accession, name }: Entry): string[] => {
    const own = mergedId(name);
    return [
      ...new Set([...(hairpinIds.has(own) || !placed.has(accession) ? [own] : []), ...(placed.get(accession) ?? [])]),
    ];
  };
  const ids = [...new Set([...hairpinIds, ...[...products.values()].flatMap(ownersOf)])].sort(compareText);
  const numbers = new Map(ids.map((id, mirna) => [id, mirna]));
  const numberOf = (name: string): number => numbers.get(mergedId(name)) ?? -1;
  const numbered = (owners: string[]): number[] => owners.flatMap((id) => numbers.get(id) ?? []);
  // A live miRNA that the GFF lacks has its hairpin's accession only in the aliases.
  for (const entry of aliases.map(newest)) {
    if (!isProduct(entry) && numberOf(entry.name) >= 0 && !hairpinIds.has(mergedId(entry.name)))
      hairpins.set(entry.accession, entry);
  }
  const hairpinsOf = ids.map((): Entry[] => []);
  const productsOf = ids.map((): Entry[] => []);
  for (const entry of hairpins.values()) hairpinsOf[numberOf(entry.name)].push(entry);
  for (const entry of products.values()) for (const mirna of numbered(ownersOf(entry))) productsOf[mirna].push(entry);

  const current = new Set(
    [...hairpins.values(), ...products.values()].flatMap(({ name, accession }) => [
      keyOf(name),
      accession.toLowerCase(),
    ]),
  );
  const former = new Map<string, number[]>();
  for (const entry of aliases) {
    const live = products.get(entry.accession) ?? hairpins.get(entry.accession);
    const owner = numberOf((live ?? newest(entry)).name);
    const owners = owner >= 0 ? [owner] : live ? numbered(ownersOf(live)) : [];
    for (const key of [
      entry.accession.toLowerCase(),
      ...entry.names.filter((name) => name.startsWith("hsa-")).map(keyOf),
    ]) {
      if (!current.has(key)) former.set(key, [...new Set([...(former.get(key) ?? []), ...owners])]);
    }
  }
  const packed = (entries: Entry[]): string => packEntries(entries.sort((a, b) => compareText(a.name, b.name)));
  return {
    ...plainVocabulary(ids, false),
    hairpins: hairpinsOf.map(packed),
    products: productsOf.map(packed),
    aliases: [...former],
    clusters: clustersOf(loci, numberOf),
  };
}

/** The live human miRNAs of whichever miRBase files the dataset has, if it has any. */
export async function readMirbase(sources: Sources): Promise<MirnaVocabulary | undefined> {
  if (!sources.has("mirnaLoci", "mirnaMature", "mirnaAliases")) return undefined;
  const vocabulary = vocabularyOf(await readHuman(sources));
  if (vocabulary.ids.length === 0) throw new InputError("The miRBase files have no human (hsa) miRNA");
  return vocabulary;
}
