import TextTable from "cli-table3";
import { Option } from "commander";
import { type Cell, formatTable, type Table } from "../../shared/tables/delimited.ts";
import { printable } from "./progress.ts";

export type OutputFormat = "table" | "tsv" | "csv" | "json";

export function formatOption(formats: OutputFormat[] = ["table", "tsv", "csv", "json"]): Option {
  return new Option("--format <format>", "the output's form; json is the API's").choices(formats).default("table");
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

const BORDERS = ["top", "top-mid", "top-left", "top-right", "bottom", "bottom-mid", "bottom-left", "bottom-right"]
  .concat("left", "left-mid", "mid", "mid-mid", "right", "right-mid")
  .map((part) => [part, ""]);

const NUMERIC = /^(-?[\d.]+(e[+-]?\d+)?%?|NA)?$/;

function shown(cell: Cell): string {
  if (typeof cell === "number" && !Number.isInteger(cell)) return cell.toPrecision(3);
  return printable(String(cell ?? "")).replaceAll("\n", " ");
}

/** For people: aligned and rounded, without the columns that are empty throughout. */
export function aligned([header, ...rows]: Table): string {
  const columns = [...header.keys()].filter((column) => rows.some((row) => shown(row[column]) !== ""));
  const cells = [header, ...rows].map((row) => columns.map((column) => shown(row[column])));
  const options = {
    chars: { ...Object.fromEntries(BORDERS), middle: "  " },
    style: { "padding-left": 0, "padding-right": 0, head: [], border: [] },
    colAligns: columns.map((column) => (rows.every((row) => NUMERIC.test(shown(row[column]))) ? "right" : "left")),
  } satisfies TextTable.TableConstructorOptions;
  const table = new TextTable(options);
  table.push(...cells);
  return table.toString().replace(/ +$/gm, "");
}

interface Forms<Answer> {
  /** For tsv and csv. */
  table?(answer: Answer): Table;
  text(answer: Answer): string;
}

export function output<Answer>(answer: Answer, format: OutputFormat, { table, text }: Forms<Answer>): void {
  if (format === "json") process.stdout.write(`${JSON.stringify(answer, null, 2)}\n`);
  else if (format !== "table" && table) process.stdout.write(formatTable(table(answer), format));
  else print(text(answer));
}
