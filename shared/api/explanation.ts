import * as z from "zod";
import { CITATIONS_PER_REASON } from "./citations.ts";
import { citationSchema, evidenceFields, evidenceKindSchema, evidenceTermSchema } from "./evidence.ts";
import { namedSchema } from "./names.ts";
import { basisSchema, degradedSchema, ranksSchema, scoreFields } from "./ranking.ts";
import { releaseNoteSchema } from "./release.ts";

const supportFields = {
  papers: z.int(),
  citations: z.array(citationSchema).describe(`The newest ${CITATIONS_PER_REASON} of them.`),
};

const productSchema = z.object({ name: z.string(), accession: z.string().optional() });

export const explanationSchema = z
  .object({
    release: releaseNoteSchema,
    degraded: degradedSchema,
    disease: namedSchema,
    mirna: z.object({
      id: z.string(),
      name: z.string(),
      accessions: z.array(z.string()).describe("miRBase's accession for each genomic copy."),
      products: z.array(productSchema).describe("The mature miRNAs. Scores ignore the arm; an assay does not."),
    }),
    summary: z.string().describe("Whether the pair is published or predicted, and where it ranks, in plain words."),
    basis: basisSchema,
    ...scoreFields,
    ...evidenceFields,
    list: z.enum(["exclude", "include"]).describe("The `known` setting of the list that the ranks refer to."),
    rank: z.int(),
    total: z.int(),
    ranks: ranksSchema,
    scores: z.object({ midp: z.number(), midpe: z.number(), spm: z.number(), popularity: z.number() }).partial(),
    terms: z
      .array(z.object({ name: z.string(), description: z.string(), logOdds: z.number() }))
      .describe("What each part of the merge adds over the average miRNA, largest first. Empty for a known pair."),
    seeds: z
      .array(z.object({ mirna: z.string(), contribution: z.number(), share: z.number(), ...supportFields }))
      .describe("Every known miRNA of the disease, largest first. The contributions add up to `scores.midp`."),
    similarDiseases: z
      .array(z.object({ id: z.string(), name: z.string(), similarity: z.number(), ...supportFields }))
      .describe("The nearest diseases that this miRNA is known for."),
    reports: z
      .array(z.object({ evidence: evidenceKindSchema, term: evidenceTermSchema, citations: z.array(citationSchema) }))
      .describe("All that is published about the pair or around it, strongest first."),
  })
  .meta({ id: "Explanation" });

export type Explanation = z.infer<typeof explanationSchema>;
