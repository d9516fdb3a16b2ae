import { MAX_LIST_LENGTH } from "../api/limits.ts";
import { DELIMITERS, type Row, RowSplitter } from "./delimited.ts";
import { fileError, openFile, quoted, type SourceFile } from "./file.ts";
import { MAX_LIST_BYTES, MAX_LIST_CELLS, withCommas } from "./limits.ts";
import { areWholeNames, hasMirna, type List, listOf, rivalColumn } from "./list-layout.ts";
import { isComment } from "./table.ts";
import { type Line, linesOf, requireDecoded } from "./text.ts";
import { isWorkbook, onlySheet, sheetsOf } from "./workbook.ts";

export type { List };

const SAMPLE_LINES = 100;
// Room for a title, a header and cells of several lines.
const MAX_LIST_LINES = 4 * MAX_LIST_LENGTH;

const tooLong = (file: SourceFile): Error =>
  fileError(file, `the list is over the limit of ${withCommas(MAX_LIST_LENGTH)} names`);

function split(lines: Line[], delimiter: string, file?: SourceFile): Row[] {
  const splitter = new RowSplitter(delimiter, file);
  return [...splitter.push(lines), ...splitter.end()];
}

/** The delimiter that parts the most rows of names, and the header above them, into the same number of cells. */
function delimiterOf(lines: Line[]): string {
  let best = { delimiter: "\t", rows: 0 };
  for (const delimiter of DELIMITERS) {
    if (delimiter === " " && (best.rows > 0 || areWholeNames(lines.map(({ text }) => text)))) break;
    const all = split(lines, delimiter);
    const named = all.filter(hasMirna);
    const widths = (named.length > 0 || delimiter === " " ? named : all).map(({ cells }) => cells.length);
    const width = widths.toSorted((a, b) => a - b)[(widths.length - 1) >> 1];
    const rows = width > 1 ? all.filter(({ cells }) => cells.length === width).length : 0;
    if (rows > best.rows) best = { delimiter, rows };
  }
  return best.delimiter;
}

async function textRows(file: SourceFile): Promise<Row[]> {
  const lines: Line[] = [];
  for await (const batch of linesOf(file)) {
    for (const line of batch) {
      requireDecoded(file, line.text, line.number);
      // Excel reads and writes a first line that names the delimiter.
      if (/[^\s,;]/.test(line.text) && !/^sep=.$/.test(line.text)) lines.push(line);
    }
    if (lines.length > MAX_LIST_LINES) throw tooLong(file);
  }
  return split(lines, delimiterOf(lines.slice(0, SAMPLE_LINES)), file);
}

async function workbookRows(file: SourceFile): Promise<Row[]> {
  const sheets = (await sheetsOf(file)).filter(({ rows }) => rows.length > 0);
  const withNames = sheets.filter(({ rows }) => rows.some(hasMirna));
  const rows = (onlySheet(file, withNames) ?? sheets[0])?.rows ?? [];
  if (rows.length > MAX_LIST_LINES) throw tooLong(file);
  // A table need not start in column A.
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}

/**
 * Reads a user's miRNAs: a table such as DESeq2's or edgeR's, a bare list, or names pasted with commas or spaces.
 * The names come back as they were written. A column without a header is called "name" or "column 2".
 */
export async function readList(fileName: string, bytes: Uint8Array): Promise<List> {
  const file = await openFile({ name: fileName, chunks: [bytes], maxBytes: MAX_LIST_BYTES });
  const rows = (await (isWorkbook(file) ? workbookRows(file) : textRows(file))).filter((row) => !isComment(row));
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  if (width > MAX_LIST_LINES) throw tooLong(file);
  if (width * rows.length > MAX_LIST_CELLS)
    throw fileError(file, `the table is over the limit of ${withCommas(MAX_LIST_CELLS)} cells`);
  const list = listOf(rows);
  if (rows.length === 0 || list?.rows.length === 0) throw fileError(file, "the file has no names");
  if (!list) throw fileError(file, "no column holds miRNA names");
  if (list.rows.length > MAX_LIST_LENGTH) throw tooLong(file);
  const rival = rivalColumn(list);
  if (rival === undefined) return list;
  const both = [list.nameColumn, rival].map((place) => quoted(list.columns[place])).join(" and ");
  throw fileError(file, `the columns ${both} hold different miRNAs; put them in one column, or head only one "miRNA"`);
}
