import * as z from "zod";

/** Strongest first. */
export const EVIDENCE_KINDS = ["direct", "narrower", "family", "broader", "none"] as const;

export const evidenceKindSchema = z
  .enum(EVIDENCE_KINDS)
  .describe(
    "What is already published: for this disease (direct), a subtype of it (narrower), " +
      "under a name for the miRNA's family or cluster, or for a broader disease.",
  );

export const evidenceTermSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    family: z.string().optional().describe("The family or cluster name that the papers used."),
  })
  .describe("The disease that the evidence is about.");

/** The fields that every ranked pair has. */
export const evidenceFields = {
  known: z.boolean().describe("True for direct evidence only."),
  evidence: evidenceKindSchema,
  evidenceTerm: evidenceTermSchema.optional(),
  papers: z.int().describe("The number of papers behind `evidence`. A source may give none."),
  pmids: z.array(z.int()).describe("Those papers, newest first."),
};

export const citationSchema = z
  .object({
    pmid: z.int().optional(),
    url: z.url().optional(),
    category: z.string().optional(),
    description: z.string().optional().describe("The source's own words."),
  })
  .meta({ id: "Citation" });

export type EvidenceKind = z.infer<typeof evidenceKindSchema>;
export type EvidenceTerm = z.infer<typeof evidenceTermSchema>;
export type EvidenceFields = z.infer<z.ZodObject<typeof evidenceFields>>;
export type Citation = z.infer<typeof citationSchema>;
