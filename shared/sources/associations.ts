import { looksLikeMirna } from "../names/mirna-spelling.ts";
import { type Layout, mostly } from "./columns.ts";
import type { Row } from "./delimited.ts";
import { fileError, quoted, type SourceFile } from "./file.ts";
import { DISEASE_COLUMN, isBlank, MIRNA_COLUMN } from "./headers.ts";
import { pmidsIn } from "./pmids.ts";
import { isComment, openTable, type TableFormat, type TableRow } from "./table.ts";
import { requireDecoded } from "./text.ts";

type Key = "mirna" | "disease" | "pmid" | "category" | "description" | "known" | "species";

export interface Association extends TableRow<Exclude<Key, "known" | "species">> {
  /** A species column says that the row is not about humans. */
  otherSpecies?: true;
  /** `undefined` if the `pmid` cell holds something else. */
  pmids: number[] | undefined;
}

const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !isBlank(cell) && !pmidsIn(cell);

/** HMDD v2's export, or a miRNA, a disease and perhaps a PMID in any order. */
function headless(sample: Row[]): Layout<Key> | undefined {
  const body = sample.filter((row) => !isComment(row) && row.cells.filter(Boolean).length > 1);
  if (!body[0]?.cells.some(looksLikeMirna)) return undefined;
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const where = (holds: (cell: string) => boolean): number[] =>
    Array.from({ length: width }, (_, place) => place).filter((place) => mostly(body, place, holds));
  const [mirna, ...otherMirnas] = where(looksLikeMirna);
  const pmids = Array.from({ length: width }, (_, place) => place).filter((place) => {
    const given = body.filter(({ cells }) => !isBlank(cells[place] ?? ""));
    return mostly(given, place, (cell) => (pmidsIn(cell)?.[0] ?? 0) > 999_999);
  });
  const extent = { firstLine: body[0].line, width };
  if (width === 5 && mirna === 1 && pmids.includes(3) && mostly(body, 0, (cell) => /^\d+$/.test(cell))) {
    return { ...extent, places: { mirna, disease: 2, pmid: 3, description: 4 } };
  }
  const texts = [...Array(width).keys()].filter(
    (place) => place !== mirna && body.some(({ cells }) => isText(cells[place] ?? "")),
  );
  if (mirna === undefined || otherMirnas.length > 0 || texts.length !== 1 || pmids.length > 1) return undefined;
  return { ...extent, places: { mirna, disease: texts[0], pmid: pmids[0] } };
}

const FORMAT: TableFormat<Key> = {
  columns: {
    mirna: MIRNA_COLUMN,
    disease: DISEASE_COLUMN,
    pmid: {
      headers: [
        "pmid",
        "pmids",
        "pubmedid",
        "pubmedids",
        "pubmed",
        "referencespmid",
        "referencepmid",
        "reference",
        "references",
      ],
      optional: true,
    },
    category: { headers: ["category", "code", "evidencecode", "evidencetype", "expression"], optional: true },
    description: { headers: ["description", "note", "notes", "comment", "comments", "evidence"], optional: true },
    known: { headers: ["known", "label", "associated", "association"], optional: true },
    species: { headers: ["species", "organism"], optional: true },
  },
  expected: 'a "miRNA" and a "disease" column',
  headless,
};

const DENIAL = /^(false|no|0|0\.0)$/i;
const HUMAN = /human|sapiens|hsa|9606|patient/i;

const tidy = (name: string): string => (isBlank(name) ? "" : name.replace(/\s{2,}|[^\S ]/g, " "));

/** The rows of an HMDD export or of a user's own table, a batch at a time. A missing name is empty. */
export async function* readAssociations(file: SourceFile): AsyncGenerator<Association[]> {
  const { batches, delimiter } = await openTable(file, FORMAT);
  for await (const batch of batches) {
    yield batch.map(({ line, mirna, disease, pmid, category, description, known, species }) => {
      const pmids = pmidsIn(pmid);
      if (looksLikeMirna(mirna)) {
        for (const cell of [mirna, disease, pmid]) requireDecoded(file, cell, line);
        // "Carcinoma, Hepatocellular" without quotes and without a PMID has just the right number of cells.
        if (!pmids && (delimiter === "," || delimiter === " ") && !/^\d|\d{3}/.test(pmid)) {
          const fix = `if it is part of the disease's name, put quotes around that`;
          throw fileError(file, `${quoted(pmid)} is no PMID; ${fix}`, line);
        }
        if (DENIAL.test(known)) {
          const fix = "every row counts as a known pair, so remove such rows, or that column";
          throw fileError(file, `a column marks this pair as ${quoted(known)}; ${fix}`, line);
        }
      }
      const otherSpecies = isBlank(species) || HUMAN.test(species) || /^hsa/i.test(mirna) ? undefined : true;
      return { line, mirna: tidy(mirna), disease: tidy(disease), pmid, pmids, category, description, otherSpecies };
    });
  }
}
