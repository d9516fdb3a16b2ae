import CliTable from "cli-table3";
import type { Report } from "./report.ts";
import { datasetLine, LEGEND, scopeOf, type Table, tablesOf, titleOf } from "./tables.ts";

export function formatTable({ caption, head, rows }: Table): string {
  const table = new CliTable({ head, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  return `${caption}\n${table}`;
}

export function textReport({ dataset, protocols }: Report): string {
  const blocks = [
    [datasetLine(dataset), dataset.notice ?? []].flat().join("\n"),
    ...protocols.flatMap((section) => [
      [titleOf(section), scopeOf(section), ...section.cautions].join("\n"),
      ...tablesOf(section).map(formatTable),
    ]),
    LEGEND.join("\n"),
  ];
  return `${blocks.join("\n\n")}\n`;
}
