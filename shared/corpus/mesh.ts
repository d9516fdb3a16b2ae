import { InputError } from "../errors.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import { looseKey } from "../names/disease-words.ts";
import { packTerms, TermPacker } from "../names/term-table.ts";
import type { Heading } from "../sources/mesh-xml.ts";
import { readHeadings } from "../sources/ontology.ts";
import { detached } from "../sources/text.ts";
import type { Sources } from "./tally.ts";

const DISEASE_TREE = /^(C|F03)/;

/** Where a source has no ids, a heading's first tree number serves as one. */
const idOf = ({ id, treeNumbers }: Heading): string => `MESH:${id || treeNumbers[0]}`;

/** A heading's id and tree numbers, as one string because there are 30,000 of them. */
const placeOf = (heading: Heading): string => [idOf(heading), ...heading.treeNumbers].join("\0");

/** A tree number's parent, grandparent and so on. */
function prefixesOf(treeNumber: string): string[] {
  const prefixes: string[] = [];
  for (let end = treeNumber.lastIndexOf("."); end > 0; end = treeNumber.lastIndexOf(".", end - 1)) {
    prefixes.push(treeNumber.slice(0, end));
  }
  return prefixes;
}

/** The id at each tree number above a disease. One that the source lacks still joins the diseases below it. */
function idsAbove(diseases: string[], others: string[]): Map<string, string> {
  const ids = new Map<string, string>();
  for (const place of diseases) {
    for (const tree of place.split("\0").slice(1).flatMap(prefixesOf))
      if (!ids.has(tree)) ids.set(tree, `MESH:${tree}`);
  }
  for (const place of [...others, ...diseases]) {
    const [id, ...trees] = place.split("\0");
    for (const tree of trees) if (ids.has(tree)) ids.set(tree, id);
  }
  return ids;
}

function hierarchyOf(diseases: string[], others: string[]): Pick<MeshVocabulary, "ids" | "ancestors"> {
  const idAt = idsAbove(diseases, others);
  const ids = diseases.map((place) => place.split("\0")[0]);
  const numbers = new Map(ids.map((id, number) => [id, number]));
  const [start, heading, levels]: number[][] = [[0], [], []];
  for (const place of diseases) {
    const [own, ...trees] = place.split("\0");
    const fewest = new Map<string, number>();
    for (const prefixes of trees.map(prefixesOf)) {
      prefixes.forEach((prefix, below) => {
        const id = idAt.get(prefix) ?? prefix;
        fewest.set(id, Math.min(below + 1, fewest.get(id) ?? below + 1));
      });
    }
    fewest.delete(own);
    for (const [id, up] of fewest) {
      if (!numbers.has(id)) numbers.set(id, ids.push(id) - 1);
      heading.push(numbers.get(id) ?? 0);
      levels.push(up);
    }
    start.push(heading.length);
  }
  return {
    ids,
    ancestors: { start: new Uint32Array(start), heading: new Uint32Array(heading), levels: new Uint8Array(levels) },
  };
}

/** MeSH lists each term in every inverted order too, and the rules find those anyway. */
function addTerms(packer: TermPacker, { name, terms }: Heading, target: number): void {
  const keys = new Set<string>();
  for (const text of new Set([name, ...terms.filter((term) => !term.includes(",")), ...terms])) {
    const key = looseKey(text);
    if (key !== "" && !(text.includes(",") && keys.has(key))) packer.add({ text, target }, key);
    keys.add(key);
  }
}

/** The diseases of the `diseaseOntology` sources. Without any, the vocabulary is empty. */
export async function readMesh(sources: Sources): Promise<MeshVocabulary> {
  const byIdOrName = new Map<string, number>();
  const [names, diseases, others]: string[][] = [[], [], []];
  const terms = new TermPacker();
  await sources.each("diseaseOntology", readHeadings, (heading, tally) => {
    const { name, treeNumbers } = heading;
    const earlier = byIdOrName.get(idOf(heading)) ?? byIdOrName.get(name);
    if (earlier !== undefined) {
      addTerms(terms, heading, earlier);
      tally.merge("an earlier record has this heading, and gets its terms", name);
    } else if (name === "" || !treeNumbers.some((tree) => DISEASE_TREE.test(tree))) {
      if (treeNumbers.length > 0) others.push(placeOf(heading));
      tally.skip("not a disease (outside MeSH's trees C and F03)", name);
    } else {
      const disease = diseases.push(placeOf(heading)) - 1;
      names.push(detached(name));
      byIdOrName.set(detached(idOf(heading)), disease).set(names[disease], disease);
      addTerms(terms, heading, disease);
    }
  });
  if (sources.has("diseaseOntology") && names.length === 0) {
    throw new InputError("The diseaseOntology has no heading under MeSH's trees C or F03");
  }
  return { ...hierarchyOf(diseases, others), names, terms: terms.finish(), otherTerms: packTerms([]) };
}
