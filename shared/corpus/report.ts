import * as z from "zod";

const count = z.int().min(0);
const share = z.number().min(0).max(1);

const reasonSchema = z.object({ reason: z.string(), count, examples: z.array(z.string()) });

const sourceReportSchema = z.object({
  role: z.string(),
  file: z.string(),
  read: count.describe("The file's records. Each is used, merged or skipped."),
  used: count,
  merged: z.array(reasonSchema).describe("Records that repeat what another already gave."),
  skipped: z.array(reasonSchema),
  remarks: z.array(reasonSchema).describe("Records that were kept, but not quite as they were written."),
});

const conflictSchema = z.object({
  name: z.string(),
  claimed: z.array(z.string()).describe("The MeSH ids that the sources give."),
  outcome: z.string().describe('The MeSH id that holds instead, "none" or "ambiguous".'),
});

/** What a build made of its sources, as a release's manifest records it. */
export const readingSummarySchema = z.object({
  sources: z.array(sourceReportSchema),
  rows: count.describe("Association rows that name a miRNA and a disease, up to the PMID limit if there is one."),
  meshShare: share.describe("The share of those rows that reach a MeSH disease."),
  singleMirnaShare: share.describe("The share of those rows that reach a single miRNA."),
  familyReports: count,
  newestPmid: count.nullable(),
  conflicts: z.object({ count, examples: z.array(conflictSchema) }).describe("Disagreements among disease names."),
});

export type Reason = z.infer<typeof reasonSchema>;
export type SourceReport = z.infer<typeof sourceReportSchema>;
export type Conflict = z.infer<typeof conflictSchema>;
export type ReadingSummary = z.infer<typeof readingSummarySchema>;

/** How one distinct name of the association files was read. */
export interface NameUse {
  kind: "mirna" | "disease";
  input: string;
  rows: number;
  status: "matched" | "local" | "ambiguous" | "withdrawn" | "unknown";
  /** The id, or an ambiguous name's candidates with spaces between. */
  id: string;
  name: string;
  rule: string;
}

/** The release file `nameReport`. */
export interface NameReport {
  summary: ReadingSummary;
  names: NameUse[];
  conflicts: Conflict[];
}

/** Every name and every conflict as a table, header first. */
export function nameTable({ names, conflicts }: NameReport): string[][] {
  return [
    ["kind", "input", "rows", "status", "id", "name", "rule"],
    ...names.map(({ kind, input, rows, status, id, name, rule }) => [
      kind,
      input,
      String(rows),
      status,
      id,
      name,
      rule,
    ]),
    ...conflicts.map(({ name, claimed, outcome }) => {
      return ["conflict", name, "0", outcome === "ambiguous" ? outcome : "overruled", claimed.join(" "), "", outcome];
    }),
  ];
}
