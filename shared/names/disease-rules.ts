import { correctionOf } from "./corrections.ts";
import { type MeshVocabulary, meshNode } from "./disease-vocabulary.ts";
import { inAnyOrder, isAcronym, standardWords, withoutRemark, wordsOf } from "./disease-words.ts";
import { type Term, type TermTable, termsWith } from "./term-table.ts";

/** The diseases that a rule found: one for a match, several if the name is ambiguous. */
export interface Match {
  diseases: number[];
  via: string;
}

const TUMOUR_WORDS = ["neoplasm", "cancer", "tumor"];

function matchOf(terms: Term[], via: string): Match | undefined {
  return terms.length > 0 ? { diseases: [...new Set(terms.map(({ target }) => target))], via } : undefined;
}

const without = (words: string[], ...dropped: string[]): string[] => words.filter((word) => !dropped.includes(word));

const standardWordsOf = (name: string): string[] => standardWords(wordsOf(withoutRemark(name)));

/** The name itself, then its words in another order, then in another spelling. */
function byTerm(table: TermTable, name: string, kind: string): Match | undefined {
  const words = wordsOf(name);
  const alike = termsWith(table, standardWords(words));
  const written = words.join(" ");
  const exact = alike.filter(({ text }) => wordsOf(text).join(" ") === written);
  if (exact.length > 0) return matchOf(exact, kind);
  const reordered = alike.filter(({ text }) => inAnyOrder(wordsOf(text)) === inAnyOrder(words));
  const bare = withoutRemark(name);
  return (
    matchOf(reordered, `reordered ${kind}`) ??
    matchOf(alike, "spelling") ??
    (bare === name ? undefined : matchOf(termsWith(table, standardWordsOf(name)), "spelling"))
  );
}

/** "Alzheimer" lacks a word, and "fatty liver disease" and "dengue virus infection" have some to spare. */
function byImpliedWords(table: TermTable, words: string[], nameOf: (disease: number) => string): Match | undefined {
  if (words.includes("disease")) return matchOf(termsWith(table, without(words, "disease")), "spelling");
  if (words.includes("virus") && words.includes("infection")) {
    return matchOf(termsWith(table, without(words, "virus", "infection")), "spelling");
  }
  // An organ alone does not mean the class of all its diseases: "lung" in a table of tumours is no "Lung Diseases".
  const single = termsWith(table, [...words, "disease"]).filter(({ target }) => !/\bdiseases\b/i.test(nameOf(target)));
  return words.length > 0 ? matchOf(single, "spelling") : undefined;
}

/** MeSH files the cancers, tumours and carcinomas of a site under that site's neoplasms. */
export function asNeoplasms(table: TermTable, words: string[]): Match | undefined {
  const site = without(words, "carcinoma", ...TUMOUR_WORDS);
  if (site.length === 0 || site.length !== words.length - 1) return undefined;
  const via = words.includes("carcinoma") ? "carcinoma as neoplasms" : "cancer as neoplasms";
  return matchOf(
    TUMOUR_WORDS.flatMap((word) => termsWith(table, [...site, word])),
    via,
  );
}

/** MeSH calls some adenocarcinomas carcinomas, and shows by their place in the tree that they are the same. */
function asCarcinoma(mesh: MeshVocabulary, words: string[]): Match | undefined {
  if (!words.includes("adenocarcinoma")) return undefined;
  const terms = termsWith(mesh.terms, [...without(words, "adenocarcinoma"), "carcinoma"]);
  return matchOf(
    terms.filter(({ target }) => liesUnder(mesh, target, "adenocarcinoma")),
    "adenocarcinoma as carcinoma",
  );
}

/** Whether a disease is, or is a kind of, the one with this one-word name. */
export function liesUnder(mesh: MeshVocabulary, disease: number, word: string): boolean {
  const { ancestors } = meshNode(mesh, disease);
  return termsWith(mesh.terms, [word]).some(({ target }) => target === disease || mesh.ids[target] in ancestors);
}

/** The rules that rest on MeSH's own terms alone. */
export function byMeshTerm({ terms, names }: Pick<MeshVocabulary, "terms" | "names">, name: string): Match | undefined {
  return byTerm(terms, name, "MeSH term") ?? byImpliedWords(terms, standardWordsOf(name), (disease) => names[disease]);
}

function byOtherName({ otherTerms }: MeshVocabulary, name: string): Match | undefined {
  const terms = termsWith(otherTerms, standardWordsOf(name)).filter(({ text }) => !isAcronym(text));
  return matchOf(terms, "cross-reference");
}

/** "gastric cancer (stomach cancer)" names one disease twice. */
function byBothHalves(mesh: MeshVocabulary, name: string): Match | undefined {
  const halves = /^([^()]+)\(([^()]+)\)$/.exec(name)?.slice(1) ?? [];
  const [first, second] = halves.map((half) => byMeshTerm(mesh, half)?.diseases);
  return first && first.join() === second?.join() ? { diseases: first, via: "spelling" } : undefined;
}

/** Runs `find` on what the corrections table says that a name means. */
function byCorrection(name: string, find: (name: string) => Match | undefined): Match | undefined {
  const { names = [], via = "" } = correctionOf(withoutRemark(name)) ?? {};
  const matches = names.map(find);
  // An acronym stays ambiguous even where a small vocabulary holds only one of its meanings.
  const diseases = matches.flatMap((match) => match?.diseases ?? []);
  return diseases.length >= Math.min(2, Math.max(1, names.length)) ? { diseases, via } : undefined;
}

/** Every rule that leads to MeSH, in order of precedence. */
export function inMesh(mesh: MeshVocabulary, name: string): Match | undefined {
  const uncorrected = (text: string): Match | undefined =>
    byMeshTerm(mesh, text) ??
    byBothHalves(mesh, text) ??
    byOtherName(mesh, text) ??
    asCarcinoma(mesh, standardWordsOf(text)) ??
    asNeoplasms(mesh.terms, standardWordsOf(text));
  if (!correctionOf(withoutRemark(name))) return uncorrected(name);
  // What the sources say of a corrected name is wrong, so it is no fallback.
  return byCorrection(name, uncorrected) ?? byMeshTerm(mesh, name);
}

export const byLocalTerm = (table: TermTable, name: string): Match | undefined => byTerm(table, name, "local name");

/** The looser rules, for a query that is no local name as it stands. */
export function nearLocalTerm(table: TermTable, name: string, nameOf: (disease: number) => string): Match | undefined {
  const words = standardWordsOf(name);
  return (
    byCorrection(name, (meant) => byLocalTerm(table, meant)) ??
    byImpliedWords(table, words, nameOf) ??
    asNeoplasms(table, words)
  );
}
