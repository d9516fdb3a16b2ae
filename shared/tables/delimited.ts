import Papa from "papaparse";

export type Cell = string | number | boolean | undefined;

/** The first row is the header. */
export type Table = Cell[][];

const DELIMITERS = { tsv: "\t", csv: "," };

// A user's table comes back as text, and its negative numbers must still read as numbers.
const NUMBER = /[+-](?:(?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?|inf)?\s*$/.source;
const FORMULA = new RegExp(`^(?:[\\t\\r]|\\s*(?!${NUMBER})[=+\\-@])`, "i");

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function formatTable(table: Table, format: keyof typeof DELIMITERS): string {
  return `${Papa.unparse(table, { delimiter: DELIMITERS[format], newline: "\n", escapeFormulae: FORMULA })}\n`;
}

export type Columns<Row> = Record<string, (row: Row) => Cell>;

export function tableOf<Row>(rows: Row[], columns: Columns<Row>): Table {
  return [Object.keys(columns), ...rows.map((row) => Object.values(columns).map((cell) => cell(row)))];
}
