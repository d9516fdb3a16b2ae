import { type Column, headedLayout, type Layout } from "./columns.ts";
import { DELIMITERS, type Row, RowSplitter } from "./delimited.ts";
import { fileError, peek, quoted, type SourceFile } from "./file.ts";
import { type Line, linesOf } from "./text.ts";
import { isWorkbook, onlySheet, sheetsOf } from "./workbook.ts";

export interface TableFormat<Key extends string> {
  columns: Record<Key, Column>;
  /** Completes "expected a header with …". */
  expected: string;
  /** Recognises the layouts that come without a header. */
  headless?(sample: Row[]): Layout<Key> | undefined;
}

/** A column that the table lacks reads as empty. */
export type TableRow<Key extends string> = Record<Key, string> & { line: number };

export interface Table<Key extends string> {
  /** None for a workbook. */
  delimiter?: string;
  batches: AsyncIterable<TableRow<Key>[]>;
}

interface Reading<Key extends string> {
  layout: Layout<Key>;
  delimiter?: string;
  sample: Row[];
  batches: AsyncIterable<Row[]> | Iterable<Row[]>;
}

const SAMPLE_ROWS = 60;
const MAX_SAMPLE_BATCHES = 256;
const WORKBOOK_BATCH_ROWS = 1000;

/** A remark, or the fence around text that was copied from a chat or a README. */
export const isComment = ({ cells }: Row): boolean => /^(#[#\s]|```)/.test(cells[0]);

const filled = (lines: Line[]): Line[] => lines.filter(({ text }) => /[^\s,;]/.test(text));

function unrecognised(file: SourceFile, expected: string, first?: Line): Error {
  if (!first) return fileError(file, "the file has no rows");
  return fileError(
    file,
    `expected a header with ${expected}, but the file starts with ${quoted(first.text)}`,
    first.number,
  );
}

async function readingOfWorkbook<Key extends string>(
  file: SourceFile,
  format: TableFormat<Key>,
): Promise<Reading<Key>> {
  const sheets = await sheetsOf(file);
  const fitting = sheets.flatMap(({ name, rows }) => {
    const sample = rows.slice(0, SAMPLE_ROWS);
    const layout = headedLayout(sample, format.columns) ?? format.headless?.(sample);
    return layout ? [{ name, rows, sample, layout }] : [];
  });
  const sheet = onlySheet(file, fitting);
  const [first] = sheets.flatMap(({ rows }) => rows.slice(0, 1));
  if (!sheet) throw unrecognised(file, format.expected, first && { number: first.line, text: first.cells.join(", ") });
  const batches: Row[][] = [];
  for (let at = 0; at < sheet.rows.length; at += WORKBOOK_BATCH_ROWS)
    batches.push(sheet.rows.slice(at, at + WORKBOOK_BATCH_ROWS));
  return { ...sheet, batches };
}

/** The delimiter is the one under which the columns can be found. */
async function readingOfText<Key extends string>(file: SourceFile, format: TableFormat<Key>): Promise<Reading<Key>> {
  let seen = 0;
  const [taken, lines] = await peek(linesOf(file), (batches) => {
    seen += filled(batches.at(-1) ?? []).length;
    return seen >= SAMPLE_ROWS || batches.length >= MAX_SAMPLE_BATCHES;
  });
  const opening = filled(taken.flat()).slice(0, SAMPLE_ROWS);
  async function* rows(splitter: RowSplitter): AsyncGenerator<Row[]> {
    for await (const batch of lines) yield splitter.push(batch);
    yield splitter.end();
  }
  for (const find of [(sample: Row[]) => headedLayout(sample, format.columns), format.headless]) {
    for (const delimiter of DELIMITERS) {
      // Otherwise a title such as "miRNA disease pairs" would pass for a header.
      if (delimiter === " " && 2 * opening.filter(({ text }) => /^[^"]*[\t;,|]/.test(text)).length > opening.length)
        continue;
      const splitter = new RowSplitter(delimiter);
      const sample = [...splitter.push(opening), ...splitter.end()];
      const layout = find?.(sample);
      if (layout) return { layout, delimiter, sample, batches: rows(new RowSplitter(delimiter, file)) };
    }
  }
  throw unrecognised(file, format.expected, opening[0]);
}

async function* tableRows<Key extends string>(
  file: SourceFile,
  keys: Key[],
  { layout: { places, firstLine, width }, delimiter, sample, batches }: Reading<Key>,
): AsyncGenerator<TableRow<Key>[]> {
  const isData = (row: Row): boolean => row.line >= firstLine && !isComment(row);
  // Some programs end every row but the header with a delimiter.
  const usualWidth = Math.max(width, Math.min(...sample.filter(isData).map(({ cells }) => cells.length)));
  // Names are full of commas and spaces, and one that is split would be read as another name. None has a tab.
  const canSplitNames = delimiter !== undefined && delimiter !== "\t";
  for await (const batch of batches) {
    yield batch.filter(isData).map(({ line, cells }) => {
      if (canSplitNames && cells.length > width && (cells.length > usualWidth || cells.slice(width).some(Boolean))) {
        const fix = `put quotes around any cell that contains "${delimiter}"`;
        throw fileError(file, `the row has ${cells.length} cells but the table has ${width} columns; ${fix}`, line);
      }
      const row: Record<string, string | number> = { line };
      for (const key of keys) row[key] = cells[places[key] ?? cells.length] ?? "";
      return row as TableRow<Key>;
    });
  }
}

/** Reads a workbook or delimited text by its headers, in whatever order and spelling they come. */
export async function openTable<Key extends string>(file: SourceFile, format: TableFormat<Key>): Promise<Table<Key>> {
  const reading = await (isWorkbook(file) ? readingOfWorkbook(file, format) : readingOfText(file, format));
  if (reading.layout.problem) throw fileError(file, reading.layout.problem, reading.layout.firstLine - 1);
  return { delimiter: reading.delimiter, batches: tableRows(file, Object.keys(format.columns) as Key[], reading) };
}

export async function* readTable<Key extends string>(
  file: SourceFile,
  format: TableFormat<Key>,
): AsyncGenerator<TableRow<Key>[]> {
  yield* (await openTable(file, format)).batches;
}
