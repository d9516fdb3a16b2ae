import { asNeoplasms, byMeshTerm, liesUnder } from "./disease-rules.ts";
import { type MeshVocabulary, meshNode } from "./disease-vocabulary.ts";
import { standardWords, withoutRemark, wordsOf } from "./disease-words.ts";

/** With one of these, a name's last words need not say what the disease is. */
const NO_QUALIFIERS = new Set(
  "with without in to by from after for versus vs no not pre post pseudo para peri anti atypical risk resistance prior".split(
    " ",
  ),
);
const CONJUNCTIONS = ["and", "or"];
/** A tumour that has spread to a site is no tumour of that site. */
const SPREAD = /^(metasta|secondary)/;
const TOO_GENERAL = /^(Diseases?|Syndrome|Acute Disease|Chronic Disease|Deficiency Diseases)$/;
/** Headings such as "Lung Neoplasms". Those by tissue are inverted: "Neoplasms, Basal Cell". */
const SITE = / Neoplasms$/;
const MAX_WORDS = 12;

/** "Carcinoma, Ovarian, Serous" is read as "serous ovarian carcinoma", and "cyst of the jaw" as "jaw cyst". */
function inSpokenOrder(name: string): string[] {
  return withoutRemark(name)
    .split(/,| of /i)
    .reverse()
    .flatMap((part) => standardWords(wordsOf(part)));
}

const only = (match?: { diseases: number[] }): number | undefined =>
  match?.diseases.length === 1 ? match.diseases[0] : undefined;

function siteIn(mesh: MeshVocabulary, qualifiers: string[], head: string): number | undefined {
  // "Medullary" describes many tumours outside the medulla, and a cervical one that is no carcinoma may be in the neck.
  const words = qualifiers.filter(
    (word) => word !== "medullary" && (word !== "cervical" || head.endsWith("carcinoma")),
  );
  for (let length = words.length; length > 0; length--) {
    for (let first = 0; first + length <= words.length; first++) {
      const site = only(asNeoplasms(mesh.terms, [...words.slice(first, first + length), "neoplasm"]));
      if (site !== undefined && SITE.test(mesh.names[site])) return site;
    }
  }
  return undefined;
}

/**
 * The MeSH diseases that a name is plainly a kind of: the term that it ends in after some qualifiers ("viral
 * myocarditis"), and for a tumour also its site's neoplasms ("tongue squamous cell carcinoma").
 */
function parentsOf(mesh: MeshVocabulary, name: string): number[] {
  const words = inSpokenOrder(name);
  const isJoined = words.some((word) => CONJUNCTIONS.includes(word));
  // An inverted name puts its kind first, so what follows may list alternatives.
  if (words.length > MAX_WORDS || words.some((word) => NO_QUALIFIERS.has(word)) || (isJoined && !name.includes(",")))
    return [];
  for (let first = 1; first < words.length; first++) {
    const ending = words.slice(first);
    const kind = only(byMeshTerm(mesh, ending.join(" ")) ?? asNeoplasms(mesh.terms, ending));
    if (kind === undefined || TOO_GENERAL.test(mesh.names[kind])) continue;
    const head = ending[ending.length - 1];
    const isTumour =
      /(oma|neoplasm|cancer|tumor)$/.test(head) && !SITE.test(mesh.names[kind]) && liesUnder(mesh, kind, "neoplasm");
    const site =
      isTumour && !isJoined && !words.some((word) => SPREAD.test(word))
        ? siteIn(mesh, words.slice(0, first), head)
        : undefined;
    return site === undefined ? [kind] : [kind, site];
  }
  return [];
}

/** Whether a heading is only the kind of tumour that the name speaks of, without the site that the name also gives. */
export function losesSite(mesh: MeshVocabulary, name: string, disease: number): boolean {
  const [kind, site] = parentsOf(mesh, name);
  return site !== undefined && kind === disease && !(mesh.ids[site] in meshNode(mesh, kind).ancestors);
}

/** The ancestors of a name that MeSH lacks, with the fewest levels up to each. */
export function localAncestors(mesh: MeshVocabulary, name: string): Record<string, number> {
  const ancestors: Record<string, number> = {};
  for (const parent of parentsOf(mesh, name).map((disease) => meshNode(mesh, disease))) {
    for (const [id, levels] of Object.entries({ ...parent.ancestors, [parent.id]: 0 })) {
      ancestors[id] = Math.min(levels + 1, ancestors[id] ?? levels + 1);
    }
  }
  return ancestors;
}
