import * as z from "zod";
import { MAX_NAME_LENGTH } from "../names/resolution.ts";
import { MAX_LIST_LENGTH, MAX_SUGGESTED_NAMES } from "./limits.ts";
import { releaseNoteSchema } from "./release.ts";

export const nameSchema = z.string().max(MAX_NAME_LENGTH, `is over the limit of ${MAX_NAME_LENGTH} characters`);

export const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item).max(MAX_LIST_LENGTH, `is over the limit of ${MAX_LIST_LENGTH} names`);

export const namedSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: "Named" });

export const kindSchema = z.enum(["disease", "mirna"]);

export const readingSchema = z.object({
  input: z.string(),
  status: z.enum(["matched", "ambiguous", "withdrawn", "unknown"]),
  id: z.string().optional(),
  name: z.string().optional(),
  via: z.string().optional().describe("The rule that matched."),
  pairs: z.int().optional().describe("Its number of known pairs in the release."),
  candidates: z.array(namedSchema).optional().describe("What an ambiguous name could mean."),
  suggestions: z
    .array(namedSchema)
    .optional()
    .describe(`Near misses, for the first ${MAX_SUGGESTED_NAMES} unknown names of a list.`),
});

export const resolveRequestSchema = z
  .strictObject({ mirnas: listOf(nameSchema).optional(), diseases: listOf(nameSchema).optional() })
  .refine(({ mirnas, diseases }) => mirnas || diseases, "needs `mirnas` or `diseases`")
  .meta({ id: "ResolveRequest", example: { mirnas: ["miR-21-5p", "miR-34"], diseases: ["lung cancer"] } });

export const resolvedSchema = z
  .object({
    release: releaseNoteSchema,
    mirnas: z.array(readingSchema).optional(),
    diseases: z.array(readingSchema).optional(),
  })
  .meta({ id: "Resolved" });

export const searchSchema = z
  .object({
    release: releaseNoteSchema,
    results: z.array(
      z.object({
        kind: kindSchema,
        id: z.string(),
        name: z.string(),
        term: z.string().describe("The synonym that matched, which may be the name itself."),
        pairs: z.int().describe("Its number of known pairs in the release."),
      }),
    ),
  })
  .meta({ id: "Search" });

export type Kind = z.infer<typeof kindSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type Resolved = z.infer<typeof resolvedSchema>;
export type Search = z.infer<typeof searchSchema>;
