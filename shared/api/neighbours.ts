import * as z from "zod";
import { namedSchema } from "./names.ts";
import { releaseNoteSchema } from "./release.ts";

const neighbourFields = {
  rank: z.int(),
  id: z.string(),
  name: z.string(),
  similarity: z.number(),
  pairs: z.int().describe("Its number of known pairs."),
  sharedPairs: z.int().describe("How many of its partners the query has too."),
};

const listFields = { release: releaseNoteSchema, total: z.int(), offset: z.int() };

const mirnaPartsSchema = z
  .object({ misim: z.number(), targets: z.number(), family: z.number(), cluster: z.number(), supplied: z.number() })
  .partial();

export const similarDiseasesSchema = z
  .object({
    ...listFields,
    disease: namedSchema,
    results: z
      .array(
        z.object({
          ...neighbourFields,
          parts: z.object({ semantic: z.number(), genes: z.number(), supplied: z.number() }).partial(),
        }),
      )
      .describe("Diseases with pairs, by semantic similarity or by the dataset's own matrix."),
  })
  .meta({ id: "SimilarDiseases" });

export const similarMirnasSchema = z
  .object({
    ...listFields,
    mirna: namedSchema,
    weights: mirnaPartsSchema.describe("Each part's weight in `similarity`. A part without a source is left out."),
    results: z.array(z.object({ ...neighbourFields, parts: mirnaPartsSchema })),
  })
  .meta({ id: "SimilarMirnas" });

export type SimilarDiseases = z.infer<typeof similarDiseasesSchema>;
export type SimilarMirnas = z.infer<typeof similarMirnasSchema>;
