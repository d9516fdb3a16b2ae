import type { Row } from "./delimited.ts";

export interface Column {
  /** The column's usual headers as `headerKey` gives them, the most telling first. */
  headers: string[];
  optional?: boolean;
  /** Tells the column by its cells, where its header does not. */
  holds?(cell: string): boolean;
}

/** Where a table's columns are. */
export interface Layout<Key extends string> {
  places: Partial<Record<Key, number>>;
  /** Rows above this line are the title and the header. */
  firstLine: number;
  width: number;
  /** Why the table cannot be read after all. */
  problem?: string;
}

/** A header without case, spaces and punctuation. */
export const headerKey = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

export function mostly(rows: Row[], place: number, holds: (cell: string) => boolean): boolean {
  return 2 * rows.filter(({ cells }) => holds(cells[place] ?? "")).length > rows.length;
}

/** R's `write.table` gives the row names no header cell, which leaves the header one cell short. */
function isOneShort(header: Row, body: Row[]): boolean {
  const width = header.cells.length + 1;
  return body.every(({ cells }) => cells.length === width) && body.some(({ cells }) => cells[width - 1] !== "");
}

function layoutUnder<Key extends string>(
  header: string[],
  body: Row[],
  columns: Record<Key, Column>,
): Omit<Layout<Key>, "firstLine"> | undefined {
  const keys = header.map(headerKey);
  const layout: Omit<Layout<Key>, "firstLine"> = { places: {}, width: header.length };
  let named = 0;
  for (const [key, { headers, optional, holds }] of Object.entries<Column>(columns)) {
    const known = headers.find((name) => keys.includes(name));
    const byName = [...keys.keys()].filter((place) => keys[place] === known);
    const fits = (place: number): boolean => holds !== undefined && mostly(body, place, holds);
    const byCells = byName.some(fits) ? [] : [...keys.keys()].filter(fits);
    const places = byCells.length === 1 ? byCells : byName;
    if (places.length === 0 && !optional) return undefined;
    // A row of data is no header, even if another of its cells reads "Disease".
    if (holds?.(header[places[0]] ?? "")) return undefined;
    if (known && !optional) named++;
    const differ = body.some(({ cells }) => places.some((place) => cells[place] !== cells[places[0]]));
    if (differ) layout.problem = `two columns are headed ${JSON.stringify(header[places[0]])}; rename or remove one`;
    if (!Object.values(layout.places).includes(places[0])) layout.places[key as Key] = places[0];
    else if (!optional) return undefined;
  }
  return named > 0 ? layout : undefined;
}

/** Finds the header among a table's first rows, below any title. */
export function headedLayout<Key extends string>(sample: Row[], columns: Record<Key, Column>): Layout<Key> | undefined {
  for (const [at, header] of sample.entries()) {
    const body = sample.slice(at + 1);
    // An unquoted comma in every row would look the same, but would leave the cells under their own headers.
    const shifted = isOneShort(header, body) && !isAligned(header.cells, body, columns);
    const layout = layoutUnder(shifted ? ["", ...header.cells] : header.cells, body, columns);
    if (layout) return { ...layout, firstLine: header.line + 1 };
  }
  return undefined;
}

function isAligned(header: string[], body: Row[], columns: Record<string, Column>): boolean {
  return Object.values(columns).some(({ headers, holds }) => {
    return holds && header.some((cell, place) => headers.includes(headerKey(cell)) && mostly(body, place, holds));
  });
}
