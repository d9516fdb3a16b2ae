import { isAccession, isOneMirna, looksLikeMirna } from "../names/mirna-spelling.ts";
import { headerKey } from "./columns.ts";
import type { Row } from "./delimited.ts";
import { MIRNA_COLUMN } from "./headers.ts";

export interface List {
  columns: string[];
  /** One per input, in the file's order, each with a cell for every column. */
  rows: string[][];
  nameColumn: number;
}

const NAME = "name";
const MAX_ROWS_ABOVE = 60;
const PLAIN_HEADERS =
  /^(x|v1|names?|ids?|rows?|rownames|accessions?|symbols?|genes?|gene(id|name|symbol)|features?|probes?|candidates?|seeds?|hits?)$/;

const isNumber = (cell: string): boolean => /^[-+−]?[\d.,]+(e[-+]?\d+)?$/i.test(cell);
const filledCells = ({ cells }: Row): number => cells.filter(Boolean).length;

function isNameHeader(cell: string): boolean {
  const key = headerKey(cell);
  return (
    !looksLikeMirna(cell) &&
    (MIRNA_COLUMN.headers.includes(key) || PLAIN_HEADERS.test(key) || /^\D*mi(cro)?rna\D*$/.test(key))
  );
}

/** A cell's names. Spaces part them only where that leaves several miRNAs, so "miR 21" stays whole. */
function namesIn(cell: string): string[] {
  return cell
    .replaceAll('"', "")
    .split(/[,;\t\n]/)
    .flatMap((part) => {
      const words = part.trim().split(/\s+/);
      return words.filter(looksLikeMirna).length > 1 && !part.includes("/") ? words : part.trim() || [];
    });
}

export const hasMirna = ({ cells }: Row): boolean => cells.some((cell) => namesIn(cell).some(looksLikeMirna));

/** Names typed side by side. A name beside its own accession is a table's row. */
const isPasted = (row: Row): boolean => !row.cells.some(isNumber) && hasSeveralMirnas(row);

function hasSeveralMirnas({ cells }: Row): boolean {
  const mirnas = cells.flatMap(namesIn).filter(looksLikeMirna);
  const accessions = mirnas.filter(isAccession).length;
  return Math.max(accessions, mirnas.length - accessions) > 1;
}

/** The column with the most miRNAs. Of two that are as good, the user's header or the order decides. */
function nameColumnOf(body: Row[], width: number, header: string[] = []): number | undefined {
  const counts = Array.from(
    { length: width },
    (_, place) => body.filter(({ cells }) => looksLikeMirna(cells[place] ?? "")).length,
  );
  const most = Math.max(...counts);
  const good = [...counts.keys()].filter((place) => counts[place] >= 0.9 * most);
  const [headed] = MIRNA_COLUMN.headers.flatMap((key) =>
    good.filter((place) => headerKey(header[place] ?? "") === key),
  );
  return headed ?? (most > 0 || width === 1 ? good[0] : undefined);
}

/** R's `write.table` gives the row names no header cell. Saving the file again may pad the header at its other end. */
function lacksRowNames(header: Row, body: Row[]): boolean {
  const width = widthOf([header]) + 1;
  const namesFirst = nameColumnOf(body, width) === 0;
  const isFull = (row: Row): boolean => widthOf([row]) === width;
  const startsWithNames =
    header.cells[0] === "" || (isNameHeader(header.cells[0]) && headerKey(header.cells[0]) !== "x");
  return (
    widthOf(body) === width &&
    2 * body.filter(isFull).length > body.length &&
    !(namesFirst && startsWithNames) &&
    (namesFirst || body.every(isFull))
  );
}

/** The header among the rows above the first miRNA. Others there are a title, or names that are no miRNAs. */
function headerAmong(above: Row[], body: Row[]): Row | undefined {
  const width = widthOf(body);
  if (width <= 1) return above.findLast(({ cells }) => isNameHeader(cells[0]));
  const place = nameColumnOf(body, width) ?? 0;
  // Above pasted names, and as a single word, only a usual header is one. Anything else may be a name of the list.
  const pasted = body.some(isPasted);
  const textual = above.filter(
    (row) => !row.cells.some(isNumber) && (row.cells.some(isNameHeader) || (!pasted && filledCells(row) > 1)),
  );
  const usual = Math.max(2, Math.min(...body.map(filledCells)));
  const headsNames = (row: Row): boolean =>
    row.cells[place] === ""
      ? filledCells(row) >= usual - 1 && widthOf([row]) >= width
      : filledCells(row) > 1 && isNameHeader(row.cells[place] ?? "");
  return (
    above.find(headsNames) ??
    textual.find((row) => filledCells(row) >= (row.cells[0] === "" ? usual - 1 : usual)) ??
    textual.findLast((row) => lacksRowNames(row, body) || isNameHeader(row.cells[place] ?? ""))
  );
}

const widthOf = (rows: Row[]): number =>
  rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);

/** Whether the lines are single names as they stand, so that their spaces are no delimiter. */
export const areWholeNames = (lines: string[]): boolean => 2 * lines.filter(isOneMirna).length > lines.length;

/** A column of other miRNAs, as where "up" and "down" stand side by side. One of the same miRNAs' precursors is none. */
export function rivalColumn({ columns, rows, nameColumn }: List): number | undefined {
  const isHeaded = (place: number): boolean => MIRNA_COLUMN.headers.includes(headerKey(columns[place]));
  const numberOf = (name: string): string | undefined => /\d+/.exec(name)?.[0];
  return [...columns.keys()].find((place) => {
    if (place === nameColumn || (isHeaded(nameColumn) && columns[place] !== columns[nameColumn])) return false;
    const filled = rows.filter((cells) => cells[place] !== "" && !isAccession(cells[nameColumn]));
    const others = filled.filter(
      ({ [place]: cell, [nameColumn]: name }) =>
        isOneMirna(cell) && !isAccession(cell) && numberOf(cell) !== numberOf(name),
    );
    return 2 * others.length > filled.length;
  });
}

/** A table or a bare list, or `undefined` if no column holds names. */
export function listOf(rows: Row[]): List | undefined {
  const first = rows.findIndex(hasMirna);
  // A release made from ready-made matrices may have names of any kind.
  const split = first < 0 ? 1 : first;
  const [above, known] = [rows.slice(0, Math.min(split, MAX_ROWS_ABOVE)), rows.slice(split)];
  const header = headerAmong(above, known);
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const oneLine = body.length === 1 && first >= 0 && (!body[0].cells.some(isNumber) || hasSeveralMirnas(body[0]));
  if ((!header || widthOf([header]) === 1) && (body.some(isPasted) || oneLine)) {
    const names = body.flatMap(({ cells }) => cells.flatMap(namesIn));
    return { columns: [header?.cells[0] ?? NAME], rows: names.map((name) => [name]), nameColumn: 0 };
  }
  const titles = header ? [...(lacksRowNames(header, known) ? [""] : []), ...header.cells] : [];
  const width = Math.max(widthOf(body), titles.findLastIndex(Boolean) + 1);
  const nameColumn = nameColumnOf(body, width, titles);
  if (nameColumn === undefined) return undefined;
  const columns = Array.from(
    { length: width },
    (_, place) => titles[place] || (place === nameColumn ? NAME : `column ${place + 1}`),
  );
  return { columns, rows: body.map(({ cells }) => columns.map((_, place) => cells[place] ?? "")), nameColumn };
}
