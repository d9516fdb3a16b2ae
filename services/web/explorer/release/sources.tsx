import type { VNode } from "preact";
import type { SourceReport } from "../../../../shared/corpus/report.ts";
import type { SourceRole } from "../../../../shared/dataset/plan.ts";
import type { Manifest } from "../../../../shared/manifest/schema.ts";
import { counted, formatCount, formatShare } from "../../parts/wording.ts";
import { Card } from "../controls/card.tsx";

const ROLE_NAMES: Record<SourceRole, string> = {
  associations: "Known pairs",
  diseaseOntology: "Disease vocabulary",
  diseaseNames: "Further disease names",
  mirnaAliases: "miRNA aliases",
  mirnaLoci: "miRNA loci",
  mirnaMature: "Mature miRNAs",
  mirnaFamilies: "miRNA families",
  mirnaTargets: "miRNA targets",
  diseaseGenes: "Disease genes",
  geneNetwork: "Gene network",
  "matrices.mirnas": "miRNA names",
  "matrices.diseases": "Disease names",
  "matrices.associations": "Known pairs",
  "matrices.mirnaSimilarity": "miRNA similarity",
  "matrices.diseaseSimilarity": "Disease similarity",
};

function Records({ report: { read, used, merged, skipped } }: { report: SourceReport }): VNode {
  const outcomes = [
    ...merged.map((entry) => ({ ...entry, outcome: "Merged" })),
    ...skipped.map((entry) => ({ ...entry, outcome: "Skipped" })),
  ];
  return (
    <ul>
      <li class="reason">
        <span>Used, of {counted(read, "record")}</span>
        <span>{formatCount(used)}</span>
      </li>
      {outcomes.map(({ outcome, reason, count }) => (
        <li key={outcome + reason} class="reason">
          <span>
            {outcome}: {reason}
          </span>
          <span>{formatCount(count)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Sources({ manifest: { sources, reading } }: { manifest: Manifest }): VNode {
  return (
    <Card title="Sources">
      <p>
        Of {counted(reading.rows, "row")} of pairs, {formatShare(reading.meshShare)} reach a MeSH disease and{" "}
        {formatShare(reading.singleMirnaShare)} a single miRNA.
      </p>
      <div>
        {sources.map(({ role, file, terms, sha256 }) => {
          const reports = reading.sources.filter((report) => report.role === role && report.file === file);
          return (
            <details key={role + sha256} class="source">
              <summary>
                <strong>{ROLE_NAMES[role as SourceRole]}</strong> {file}
                <small>{terms ?? "No terms stated"}</small>
              </summary>
              {/* Two files of one name cannot be told apart here. */}
              {reports.length === 1 && <Records report={reports[0]} />}
              <small>SHA-256 {sha256}</small>
            </details>
          );
        })}
      </div>
    </Card>
  );
}
