import type { Reason } from "../../../shared/corpus/report.ts";
import type { Manifest } from "../../../shared/manifest/schema.ts";
import { counted } from "../../../shared/text.ts";

const SHOWN_EXAMPLES = 3;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function reasonLines(verb: string, reasons: Reason[]): string[] {
  return reasons.map(({ reason, count, examples }) => {
    const shown = examples.slice(0, SHOWN_EXAMPLES).join("; ");
    return `  ${count} ${verb}: ${reason}${shown && ` (${shown})`}`;
  });
}

function accuracyLine({ trackRecord, newestPmid }: Manifest): string {
  if (!trackRecord) return `No track record: the data is ${newestPmid ? "too small to backtest" : "undated"}.`;
  const { cutPmid, merged, popularity } = trackRecord;
  return (
    `Backtest at PMID ${cutPmid}: MAP ${merged.map.toFixed(3)} (popularity ${popularity.map.toFixed(3)}), ` +
    `pooled AP ${merged.pooledAp.toFixed(3)} (popularity ${popularity.pooledAp.toFixed(3)}).`
  );
}

/** What a release holds, and an account of every row of its sources. */
export function releaseText(manifest: Manifest): string {
  const { id, dataset, notice, credit, counts, reading, spm } = manifest;
  const sources = reading.sources.flatMap(({ role, file, read, used, merged, skipped, remarks }) => [
    `${file} (${role}): ${read} read, ${used} used`,
    ...reasonLines("merged", merged),
    ...reasonLines("skipped", skipped),
    ...reasonLines("kept", remarks),
  ]);
  const summary = [
    `Release ${id} (${dataset}): ${counted(counts.pairs, "pair")} among ${counted(counts.mirnas, "miRNA")} and ${counted(counts.diseases, "disease")}`,
    notice,
    credit,
    reading.rows > 0 &&
      `Of ${counted(reading.rows, "row")}, ${percent(reading.meshShare)} reach a MeSH disease and ${percent(reading.singleMirnaShare)} a single miRNA.`,
    reading.conflicts.count > 0 &&
      `The sources disagree on ${counted(reading.conflicts.count, "disease name")}; build --report lists them.`,
    !spm.exact && `SPM uses the leading ${spm.eigenpairs} eigenpairs only.`,
    accuracyLine(manifest),
  ];
  return `${sources.join("\n")}\n\n${summary.filter(Boolean).join("\n")}`;
}
