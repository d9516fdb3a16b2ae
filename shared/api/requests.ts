import * as z from "zod";
import { MAX_NODES } from "../limits.ts";
import { MAX_TABLE_COLUMNS } from "./limits.ts";
import { kindSchema, listOf, nameSchema } from "./names.ts";
import { knownSchema, methodSchema, sortSchema } from "./ranking.ts";
import { releaseIdSchema } from "./release.ts";

function wholeNumber(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

/** Stricter than coercion, which would read "" as 0 and "0x10" as 16. */
function inQuery(number: z.ZodNumber): z.ZodType<number> {
  return z.preprocess((text) => (typeof text === "string" && /^\d+$/.test(text) ? Number(text) : text), number);
}

const limit = wholeNumber(1, MAX_NODES);
const offset = wholeNumber(0, MAX_NODES);

const formatSchema = z.enum(["json", "tsv", "csv"]);

export const releaseQuerySchema = z.strictObject({
  release: z
    .union([releaseIdSchema, z.literal("current")], { error: "must be a release id, or `current`" })
    .optional()
    .describe("A release's id. The answer then never changes."),
});

export const formatQuerySchema = releaseQuerySchema.extend({ format: formatSchema.default("json") });

export const pageQuerySchema = formatQuerySchema.extend({
  limit: inQuery(limit).default(20),
  offset: inQuery(offset).default(0),
});

export const rankingQuerySchema = pageQuerySchema.extend({
  method: methodSchema.default("merged"),
  known: knownSchema
    .default("exclude")
    .describe("`exclude` hides what is published for the disease or a subtype. `only` keeps direct evidence."),
  sort: sortSchema.default("score").describe("`specificity` reorders the best predictions by score."),
});

export const reverseQuerySchema = rankingQuerySchema.extend({
  method: z
    .literal("merged", { error: "must be merged: the other methods' scores do not compare across diseases" })
    .default("merged"),
});

export const searchQuerySchema = formatQuerySchema.extend({
  q: nameSchema.trim().min(1, "must not be empty"),
  kind: kindSchema.optional(),
  limit: inQuery(wholeNumber(1, 50)).default(10),
});

export const scoresQuerySchema = releaseQuerySchema.extend({ method: methodSchema.default("merged") });

const cells = z.array(z.string()).max(MAX_TABLE_COLUMNS, `is over the limit of ${MAX_TABLE_COLUMNS} columns`);

const tableSchema = z
  .strictObject({
    columns: cells,
    rows: listOf(cells),
    nameColumn: z.int().min(0).default(0).describe("The column that holds the miRNA names, from 0."),
  })
  .superRefine(({ columns, rows, nameColumn }, context) => {
    if (nameColumn >= columns.length) {
      return context.addIssue({ code: "custom", path: ["nameColumn"], message: "is past the last column" });
    }
    for (const [row, { length, [nameColumn]: name }] of rows.entries()) {
      const message =
        length === columns.length
          ? nameSchema.safeParse(name).error?.issues[0].message
          : `has ${length} cells for ${columns.length} columns`;
      if (message) return context.addIssue({ code: "custom", path: ["rows", row], message });
    }
  });

export const rankingRequestSchema = z
  .strictObject({
    disease: nameSchema.optional(),
    seeds: listOf(nameSchema).min(1, "must not be empty").optional().describe("Your own hits, to walk from."),
    candidates: z
      .union([listOf(nameSchema), tableSchema], { error: "must be a list of names, or { columns, rows }" })
      .optional()
      .describe("Your own list. It comes back whole, so `known`, `limit` and `offset` do not apply."),
    method: methodSchema.optional(),
    known: knownSchema.optional(),
    sort: sortSchema.optional(),
    limit: limit.optional(),
    offset: offset.optional(),
  })
  .refine(({ disease, seeds }) => disease !== undefined || seeds, "needs `disease` or `seeds`")
  .meta({
    id: "RankingRequest",
    description: "An option in the body wins over the same one in the query.",
    example: { disease: "lung cancer", candidates: ["miR-21-5p", "miR-122", "miR-499a"] },
  });

export type Format = z.infer<typeof formatSchema>;
export type Page = Pick<z.infer<typeof pageQuerySchema>, "limit" | "offset">;
export type RankingOptions = Omit<z.infer<typeof rankingQuerySchema>, "release" | "format">;
export type CandidateTable = z.infer<typeof tableSchema>;
export type RankingRequest = z.infer<typeof rankingRequestSchema>;
