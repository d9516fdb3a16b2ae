import Papa from "papaparse";
import { fileError, type SourceFile } from "./file.ts";
import type { Line } from "./text.ts";

/** A row that is not empty. Its cells are trimmed. */
export interface Row {
  line: number;
  cells: string[];
}

/** In order of preference. A space stands for any run of spaces. */
export const DELIMITERS = ["\t", ";", ",", "|", " "];

const MAX_LINES_IN_A_ROW = 100;

/** Turns lines into rows. Papa Parse reads the quoting; this decides which lines make up one row. */
export class RowSplitter {
  readonly #delimiter: string;
  /** With a file, broken quoting is an error in it. Without, the quote marks are taken as text. */
  readonly #strictIn?: SourceFile;
  /** The lines of a row whose quoted cell is still open. */
  #open: Line[] = [];
  #rows: Row[] = [];

  constructor(delimiter: string, file?: SourceFile) {
    this.#delimiter = delimiter;
    // Tab-separated exports, HMDD's among them, do not quote, so a quote mark there may well be text.
    this.#strictIn = delimiter === "\t" ? undefined : file;
  }

  /** The rows that these lines complete. */
  push(lines: Line[]): Row[] {
    for (const line of lines) this.#take(line);
    return this.#rows.splice(0);
  }

  end(): Row[] {
    while (this.#open.length > 0) this.#giveUpQuoting();
    return this.#rows.splice(0);
  }

  #take(line: Line): void {
    const hasQuote = line.text.includes('"');
    if (!hasQuote && this.#open.length === 0) {
      this.#emit(line, this.#unpadded(line.text).split(this.#delimiter));
      return;
    }
    if (this.#open.push(line) > MAX_LINES_IN_A_ROW) this.#giveUpQuoting();
    else if (hasQuote) this.#tryToClose();
  }

  #tryToClose(): void {
    const text = this.#open.map((line) => line.text).join("\n");
    const parse = (row: string): Papa.ParseResult<string[]> =>
      Papa.parse(this.#unpadded(row), { delimiter: this.#delimiter, newline: "\n" });
    const usual = parse(text);
    // R's `write.table` puts a backslash before a quote mark, where others double it.
    const { data, errors } =
      usual.errors.length > 0 && text.includes('\\"') ? parse(text.replaceAll('\\"', '""')) : usual;
    if (errors.length > 0 && errors.every(({ code }) => code === "MissingQuotes")) return;
    const swallowedRows = data[0].some((cell) => cell.includes("\n") && cell.includes("\t"));
    if (errors.length > 0 || data.length > 1 || swallowedRows) this.#giveUpQuoting();
    else this.#emit(this.#open.splice(0)[0], data[0]);
  }

  #giveUpQuoting(): void {
    const [first, ...others] = this.#open.splice(0);
    if (this.#strictIn) throw fileError(this.#strictIn, "a quoted cell is not closed where it ends", first.number);
    this.#emit(first, this.#unpadded(first.text).split(this.#delimiter));
    for (const line of others) this.#take(line);
  }

  /** A quote mark only opens a cell if nothing stands before it, so padding there has to go. */
  #unpadded(text: string): string {
    if (this.#delimiter === " ") return text.trim().replace(/"[^"]*"|\s+/g, (part) => (part[0] === '"' ? part : " "));
    if (!text.includes('"')) return text;
    return text.replace(/"[^"]*"|[ \u00a0]+/g, (part, at: number) => {
      const end = at + part.length;
      const opens = text[end] === '"' && (at === 0 || text[at - 1] === this.#delimiter);
      return part[0] !== '"' && (opens || end === text.length) ? "" : part;
    });
  }

  #emit({ number }: Line, cells: string[]): void {
    const trimmed = cells.map((cell) => cell.trim());
    if (trimmed.some(Boolean)) this.#rows.push({ line: number, cells: trimmed });
  }
}
