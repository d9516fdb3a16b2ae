import { headerKey, type Layout } from "./columns.ts";
import type { Row } from "./delimited.ts";
import type { SourceFile } from "./file.ts";
import { DISEASE_COLUMN, GENE_HEADERS, isBlank, MIRNA_COLUMN } from "./headers.ts";
import { isComment, readTable, type TableRow } from "./table.ts";

const ENTREZ_HEADERS = ["geneid", "entrez", "entrezid", "entrezgeneid"];

/** A gene's symbol or id as files are joined on it. Empty if the cell has none. */
export function geneKey(cell: string): string {
  if (/^[A-Z\d]{3,}$/.test(cell) && cell !== "NULL") return cell;
  return isBlank(cell) ? "" : cell.normalize("NFKC").toUpperCase().replace(/\.0?$/, "");
}

/** miRTarBase, or any table of miRNAs and genes. */
export function readTargets(file: SourceFile): AsyncGenerator<TableRow<"mirna" | "gene" | "species" | "support">[]> {
  return readTable(file, {
    columns: {
      mirna: MIRNA_COLUMN,
      gene: { headers: ["targetgene", "target", "targetsymbol", ...GENE_HEADERS, ...ENTREZ_HEADERS] },
      species: { headers: ["speciestargetgene"], optional: true },
      support: { headers: ["supporttype"], optional: true },
    },
    expected: 'a "miRNA" and a "gene" column',
  });
}

/** DisGeNET, or any table of diseases and genes. With both a symbol and an Entrez id, it joins either kind of network. */
export function readDiseaseGenes(file: SourceFile): AsyncGenerator<TableRow<"disease" | "gene" | "entrez">[]> {
  return readTable(file, {
    columns: {
      disease: DISEASE_COLUMN,
      gene: { headers: [...GENE_HEADERS, ...ENTREZ_HEADERS] },
      entrez: { headers: ENTREZ_HEADERS, optional: true },
    },
    expected: 'a "disease" and a "gene" column',
  });
}

type LinkKey = "first" | "second" | "score";

const isNumber = (cell = ""): boolean => cell !== "" && Number.isFinite(Number(cell));

/** Two genes first and the score last, as in HumanNet's files. */
function byPlace(sample: Row[]): Layout<LinkKey> | undefined {
  const rows = sample.filter((row) => !isComment(row) && row.cells.length > 2);
  const first = rows.find(({ cells }) => isNumber(cells.at(-1)));
  const header = rows[0] === first ? undefined : rows[0];
  if (!first || (header && header.cells.length > 3 && !/score|lls/.test(headerKey(header.cells.at(-1) ?? ""))))
    return undefined;
  const width = first.cells.length;
  return { places: { first: 0, second: 1, score: width - 1 }, firstLine: first.line, width };
}

export function readGeneNetwork(file: SourceFile): AsyncGenerator<TableRow<LinkKey>[]> {
  return readTable(file, {
    columns: {
      first: { headers: ["gene1", "genea", "v1", "from", "source"] },
      second: { headers: ["gene2", "geneb", "v2", "to", "target"] },
      score: { headers: ["weight", "score", "lls"] },
    },
    expected: '"gene1", "gene2" and "score"',
    headless: byPlace,
  });
}
