import * as z from "zod";
import { readingSummarySchema } from "../corpus/report.ts";
import { parametersSchema } from "../dataset/parameters.ts";
import { trackRecordSchema } from "../merge/track-record.ts";

const fileSchema = z.object({ file: z.string(), bytes: z.int(), sha256: z.string() });

const recoverySchema = z.object({ removed: z.int(), recovered: z.int(), consistency: z.number().nullable() });

/** A release's own account of itself. It has no clock time, so the same inputs give the same bytes. */
export const manifestSchema = z
  .object({
    formatVersion: z.int(),
    algorithmVersion: z.int(),
    id: z.string(),
    dataset: z.string(),
    notice: z.string().optional().describe("A caution that must go wherever the results do."),
    credit: z.string(),
    citation: z.string(),
    methods: z.string().describe("A sentence for a paper's methods section."),
    counts: z.object({ mirnas: z.int(), diseases: z.int(), pairs: z.int(), papers: z.int() }),
    newestPmid: z.int().optional().describe("Absent from an undated release."),
    untilPmid: z.int().optional(),
    sources: z.array(
      fileSchema.extend({ role: z.string(), encoding: z.string().optional(), terms: z.string().optional() }),
    ),
    reading: readingSummarySchema.omit({ newestPmid: true }).describe("What was used, merged and skipped, and why."),
    parameters: parametersSchema,
    seed: z.int(),
    similarity: z
      .object({
        mirnas: z.record(z.string(), z.number()).describe("The weight of each part of SPM's miRNA similarity."),
        diseases: z.array(z.enum(["semantic", "genes", "supplied"])),
      })
      .describe("The parts that had a source."),
    spm: z.object({
      exact: z.boolean().describe("False if only the leading eigenpairs were used."),
      eigenpairs: z.int(),
      consistency: z
        .object({
          overall: recoverySchema,
          associations: recoverySchema,
          mirnaSimilarity: recoverySchema,
          diseaseSimilarity: recoverySchema,
        })
        .optional()
        .describe("How regular the network is, by kind of link. It is not an accuracy."),
    }),
    merge: z.object({ fittedOn: z.enum(["later papers", "random split", "nothing"]) }),
    trackRecord: trackRecordSchema.optional().describe("Absent from an undated release, and from a very small one."),
    objects: z.array(fileSchema),
  })
  .meta({ id: "Release" });

export type Manifest = z.infer<typeof manifestSchema>;
