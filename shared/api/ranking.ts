import * as z from "zod";
import { trackRecordLineSchema } from "../merge/track-record.ts";
import { evidenceFields } from "./evidence.ts";
import { namedSchema, readingSchema } from "./names.ts";
import { releaseNoteSchema } from "./release.ts";

export const SINGLE_METHODS = ["midp", "midpe", "spm", "popularity"] as const;
export const RANKING_METHODS = ["merged", ...SINGLE_METHODS] as const;

export const methodSchema = z.enum(RANKING_METHODS);
export const knownSchema = z.enum(["exclude", "include", "only"]);
export const sortSchema = z.enum(["score", "specificity"]);

export const degradedSchema = z
  .array(z.enum(SINGLE_METHODS))
  .describe("Methods that did not answer in time, and that this answer was made without.");

export const ranksSchema = z
  .object({ midp: z.int(), midpe: z.int(), spm: z.int(), popularity: z.int() })
  .partial()
  .describe("Each method's own rank in the same list. A method that scores none of the list is left out.");

export const basisSchema = z
  .object({
    kind: z.enum(["known miRNAs", "similar diseases", "popularity", "seeds", "nothing"]),
    text: z.string().describe("What the ranking rests on, in plain words."),
    knownMirnas: z.int(),
    similarDiseases: z
      .array(z.object({ id: z.string(), name: z.string(), similarity: z.number() }))
      .optional()
      .describe("For a disease without pairs, the nearest diseases that have some."),
  })
  .meta({ id: "Basis" });

export const scoreFields = {
  score: z.number().describe("The method's own score. It orders a list, and is no probability of a true link."),
  specificity: z
    .number()
    .describe("The log of the merged odds over popularity's. Above 0, more speaks for the pair than fame."),
};

const hiddenSchema = z
  .object({ direct: z.int(), narrower: z.int(), seeds: z.int().optional() })
  .describe("How many entries `known=exclude` left out.");

const resultSchema = z.object({
  rank: z.int(),
  mirna: z.string(),
  ...scoreFields,
  ...evidenceFields,
  seed: z.boolean().optional().describe("True for one of your own seeds."),
  ranks: ranksSchema,
});

const reason = z.string().optional().describe("Why the name could not be used.");

const headFields = {
  release: releaseNoteSchema,
  method: methodSchema,
  degraded: degradedSchema,
  disease: namedSchema.optional().describe("Absent when only seeds were given."),
  basis: basisSchema,
  seeds: z
    .array(readingSchema.extend({ used: z.boolean(), reason }))
    .optional()
    .describe("How each of your seeds was read, in order."),
  sort: sortSchema,
  total: z.int().describe("The length of the whole list."),
};

export const rankingSchema = z
  .object({
    ...headFields,
    known: knownSchema,
    offset: z.int(),
    hidden: hiddenSchema,
    trackRecord: trackRecordLineSchema
      .extend({ text: z.string() })
      .optional()
      .describe("How such lists fared in the release's backtest. Absent where the backtest did not cover this list."),
    popularityOverlap: z
      .object({ top: z.int(), shared: z.int() })
      .describe("How many of the list's first `top` entries are also among popularity's first."),
    results: z.array(resultSchema),
  })
  .meta({ id: "Ranking" });

export const candidateRankingSchema = z
  .object({
    ...headFields,
    columns: z.array(z.string()).optional().describe("The header of your table."),
    nameColumn: z.int().optional(),
    results: z
      .array(
        resultSchema.partial().extend({
          ...readingSchema.pick({ input: true, status: true, via: true, candidates: true, suggestions: true }).shape,
          row: z.int().describe("The input's place in your list, from 1."),
          reason,
          cells: z.array(z.string()).optional().describe("Your table's row."),
        }),
      )
      .describe("One per input, best first. Names for the same miRNA share a rank; those without a rank come last."),
  })
  .meta({ id: "CandidateRanking" });

export const reverseRankingSchema = z
  .object({
    release: releaseNoteSchema,
    method: z.literal("merged"),
    degraded: degradedSchema,
    mirna: namedSchema,
    knownDiseases: z.int(),
    sort: sortSchema,
    known: knownSchema,
    total: z.int(),
    offset: z.int(),
    hidden: hiddenSchema,
    results: z.array(z.object({ rank: z.int(), disease: namedSchema, ...scoreFields, ...evidenceFields })),
  })
  .meta({ id: "ReverseRanking" });

export type RankingMethod = z.infer<typeof methodSchema>;
export type SingleMethod = (typeof SINGLE_METHODS)[number];
export type KnownFilter = z.infer<typeof knownSchema>;
export type Sort = z.infer<typeof sortSchema>;
export type Ranks = z.infer<typeof ranksSchema>;
export type Basis = z.infer<typeof basisSchema>;
export type RankedMirna = z.infer<typeof resultSchema>;
export type Ranking = z.infer<typeof rankingSchema>;
export type CandidateRanking = z.infer<typeof candidateRankingSchema>;
export type ReverseRanking = z.infer<typeof reverseRankingSchema>;
