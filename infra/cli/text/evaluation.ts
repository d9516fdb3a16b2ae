import type { Report } from "../../evaluate/report.ts";
import { datasetLine, LEGEND, scopeOf, type Table, tablesOf, titleOf } from "../../evaluate/tables.ts";
import { aligned } from "../output.ts";

const formatTable = ({ caption, head, rows }: Table): string => `${caption}\n${aligned([head, ...rows])}`;

export function textReport({ dataset, protocols }: Report): string {
  const blocks = [
    [datasetLine(dataset), dataset.notice ?? []].flat().join("\n"),
    ...protocols.flatMap((section) => [
      [titleOf(section), scopeOf(section), ...section.cautions].join("\n"),
      ...tablesOf(section).map(formatTable),
    ]),
    LEGEND.join("\n"),
  ];
  return blocks.join("\n\n");
}
