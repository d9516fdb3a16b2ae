import { InputError } from "../errors.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import { looseKey } from "../names/disease-words.ts";
import { packTerms, type Term } from "../names/term-table.ts";
import type { Heading } from "../sources/mesh-xml.ts";
import { readHeadings } from "../sources/ontology.ts";
import { detached } from "../sources/text.ts";
import { compareText } from "../text.ts";
import type { Sources } from "./tally.ts";

const DISEASE_TREE = /^(C|F03)/;

/** Where a source has no ids, a heading's first tree number serves as one. */
const idOf = ({ id, treeNumbers }: Heading): string => `MESH:${id || treeNumbers[0]}`;

const tidy = (term: string): string => detached(term.replace(/\s+/g, " ").trim());

function prefixesOf(treeNumber: string): string[] {
  const parts = treeNumber.split(".");
  return parts.slice(1).map((_, up) => parts.slice(0, -1 - up).join("."));
}

/** MeSH lists each term in every inverted order too, and the rules find those anyway. */
function termsOf({ name, terms }: Heading): string[] {
  const spoken = new Set([name, ...terms.filter((term) => !term.includes(","))]);
  const keys = new Set([...spoken].map(looseKey));
  const inverted = terms.filter((term) => term.includes(",") && keys.size < keys.add(looseKey(term)).size);
  return [...spoken, ...inverted].map(tidy).filter(Boolean);
}

/** `others` are the headings that are no diseases, as an id and tree numbers with spaces between. */
function hierarchyOf(diseases: Heading[], others: string[]): Pick<MeshVocabulary, "ids" | "ancestors"> {
  const ids = diseases.map(idOf);
  const numbers = new Map(ids.map((id, number) => [id, number]));
  // A heading that the source lacks still joins the diseases below it.
  const idAt = new Map(
    diseases.flatMap(({ treeNumbers }) => treeNumbers.flatMap(prefixesOf)).map((tree) => [tree, `MESH:${tree}`]),
  );
  const place = (id: string, trees: string[]): void => {
    for (const tree of trees) if (idAt.has(tree)) idAt.set(tree, id);
  };
  for (const other of others) {
    const [id, ...trees] = other.split(" ");
    place(id, trees);
  }
  for (const disease of diseases) place(idOf(disease), disease.treeNumbers);
  const [start, heading, levels]: number[][] = [[0], [], []];
  for (const disease of diseases) {
    const fewest = new Map<string, number>();
    for (const prefixes of disease.treeNumbers.map(prefixesOf)) {
      prefixes.forEach((prefix, below) => {
        const id = idAt.get(prefix) ?? prefix;
        fewest.set(id, Math.min(below + 1, fewest.get(id) ?? below + 1));
      });
    }
    fewest.delete(idOf(disease));
    for (const [id, up] of fewest) {
      if (!numbers.has(id)) numbers.set(id, ids.push(id) - 1);
      heading.push(numbers.get(id) ?? 0);
      levels.push(up);
    }
    start.push(heading.length);
  }
  return {
    ids,
    ancestors: { start: Uint32Array.from(start), heading: Uint32Array.from(heading), levels: Uint8Array.from(levels) },
  };
}

/** The diseases of the `diseaseOntology` sources. Without any, the vocabulary is empty. */
export async function readMesh(sources: Sources): Promise<MeshVocabulary> {
  const byId = new Map<string, Heading>();
  const byName = new Map<string, Heading>();
  const others: string[] = [];
  await sources.each("diseaseOntology", readHeadings, (heading, tally) => {
    const { id, name, treeNumbers } = heading;
    const earlier = byId.get(idOf(heading)) ?? byName.get(name);
    if (earlier) {
      earlier.terms = termsOf({ ...earlier, terms: [...earlier.terms, name, ...heading.terms] });
      tally.merge("an earlier record has this heading, and gets its terms", name);
    } else if (name === "" || !treeNumbers.some((tree) => DISEASE_TREE.test(tree))) {
      if (treeNumbers.length > 0) others.push([idOf(heading), ...treeNumbers].join(" "));
      tally.skip("not a disease (outside MeSH's trees C and F03)", name);
    } else {
      const disease = {
        id: detached(id),
        name: tidy(name),
        treeNumbers: treeNumbers.map(detached),
        terms: termsOf(heading),
      };
      byId.set(idOf(disease), disease);
      byName.set(disease.name, disease);
    }
  });
  if (sources.has("diseaseOntology") && byId.size === 0) {
    throw new InputError("The diseaseOntology has no heading under MeSH's trees C or F03");
  }
  const diseases = [...byId].sort(([a], [b]) => compareText(a, b)).map(([, disease]) => disease);
  const terms = diseases.flatMap((disease, target) => disease.terms.map((text): Term => ({ text, target })));
  return {
    ...hierarchyOf(diseases, others),
    names: diseases.map(({ name }) => name),
    terms: packTerms(terms),
    otherTerms: packTerms([]),
  };
}
