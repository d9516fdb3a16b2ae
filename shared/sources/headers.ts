import { looksLikeMirna } from "../names/mirna-spelling.ts";
import type { Column } from "./columns.ts";

const headersFor = (subjects: string[]): string[] =>
  ["", "name", "s", "names", "term", "symbol", "id"].flatMap((ending) => subjects.map((subject) => subject + ending));

export const MIRNA_COLUMN: Column = {
  headers: headersFor(["mirna", "mir", "microrna", "maturemirna", "mirbase", "hairpin", "precursor", "ncrna"]),
  holds: looksLikeMirna,
};

export const DISEASE_COLUMN: Column = {
  headers: [
    ...headersFor(["disease"]),
    ...headersFor(["condition", "disorder", "diagnosis", "phenotype", "indication", "cancer", "cancertype", "mesh"]),
    "meshheading",
  ],
};

export const GENE_HEADERS = ["genesymbol", "symbol", "gene", "genename", "hgncsymbol"];

/** What people and programs write in a cell that has no value. */
export const isBlank = (cell: string): boolean =>
  /^(|n\/?a|#n\/a|#[a-z\d/]+[!?]|nan|null|none|nil|\\n|unknown|[-–—.?]+)$/i.test(cell);
