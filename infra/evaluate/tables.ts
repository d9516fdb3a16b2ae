import { MIN_HELD_OUT } from "../../shared/evaluation/held-out.ts";
import type { Estimate } from "../../shared/evaluation/statistics.ts";
import type { MethodResult } from "../../shared/evaluation/summary.ts";
import type { Report, Section } from "./report.ts";
import { describeSetting } from "./sweep.ts";

/** The words and tables that the terminal and the HTML report share. Each row starts with its method. */
export interface Table {
  caption: string;
  head: string[];
  rows: string[][];
}

export const LEGEND = [
  "Each list holds all the miRNAs that are unknown for the disease, never a sample. Ties take the mean rank.",
  "Brackets are 95% bootstrap intervals over diseases. p is from a paired t-test against popularity.",
  "MAP is mean average precision. Pooled AP ranks all diseases' candidates in one list.",
  "Like-popularity AUC compares only miRNAs with about as many known diseases.",
  "A hit is an association in the literature. It is not evidence of cause.",
];

const count = (value: number): string => value.toLocaleString("en");
export const figure = (value: number): string => value.toFixed(3);
const withInterval = (estimate: Estimate | null | undefined): string =>
  estimate ? `${figure(estimate.value)} [${figure(estimate.low)}, ${figure(estimate.high)}]` : "";

function pValue(value: number | null | undefined): string {
  if (typeof value !== "number") return "";
  return value < 0.001 ? "<0.001" : figure(value);
}

export function datasetLine({ name, mirnas, diseases, pairs }: Report["dataset"]): string {
  return `${name}: ${count(pairs)} pairs of ${count(mirnas)} miRNAs and ${count(diseases)} diseases`;
}

export function titleOf({ protocol }: Section): string {
  if (protocol.name === "backtest") return `Backtest at PMID ${protocol.cutPmid}`;
  return protocol.name === "cross-validation" ? "Five-fold cross-validation" : "Whole diseases held out, in five folds";
}

export function scopeOf({ heldOutPairs, outsidePairs, diseases }: Section): string {
  const outside =
    outsidePairs > 0 ? ` Another ${count(outsidePairs)} name a miRNA or disease that training lacks.` : "";
  const means = `Means are over the diseases with at least ${MIN_HELD_OUT} of them (${count(diseases.length)}).`;
  return `${count(heldOutPairs)} pairs were to be found. ${means}${outside}`;
}

export function tablesOf({ runs }: Section): Table[] {
  // Popularity has no parameters, so a sweep shows it once.
  const [popularity] = runs[0].methods;
  const others = runs[0].methods.slice(1).flatMap((_, at) =>
    runs.map(({ setting, methods }) => {
      const result = methods[at + 1];
      return { label: `${result.method} ${describeSetting(setting)}`.trim(), result };
    }),
  );
  const table = (caption: string, columns: [string, (result: MethodResult) => string][]): Table => ({
    caption,
    head: ["Method", ...columns.map(([name]) => name)],
    rows: [{ label: popularity.method, result: popularity }, ...others].map(({ label, result }) => [
      label,
      ...columns.map(([, cell]) => cell(result)),
    ]),
  });
  const atTop = (metric: "precision" | "recall"): Parameters<typeof table>[1] =>
    popularity.atTop.map(({ top }, at) => [`Top ${top}`, (result) => withInterval(result.atTop[at][metric])]);
  return [
    table("Average precision", [
      ["MAP", ({ map }) => withInterval(map)],
      ["× popularity", ({ againstPopularity }) => withInterval(againstPopularity?.mapRatio)],
      ["p", ({ againstPopularity }) => pValue(againstPopularity?.mapPValue)],
      ["Pooled AP", ({ pooledAp }) => figure(pooledAp)],
      ["× popularity", ({ againstPopularity }) => (againstPopularity ? figure(againstPopularity.pooledApRatio) : "")],
    ]),
    table("Area under the ROC curve", [
      ["Mean AUC", ({ auc }) => withInterval(auc)],
      ["p", ({ againstPopularity }) => pValue(againstPopularity?.aucPValue)],
      ["Like-popularity AUC", ({ matchedAuc }) => withInterval(matchedAuc)],
    ]),
    table("Precision", atTop("precision")),
    table("Recall", atTop("recall")),
  ];
}
