import * as z from "zod";
import { RELEASE_ID } from "../release/layout.ts";

export const releaseIdSchema = z.string().regex(RELEASE_ID, "must be a release id: 16 digits and letters a-f");

export const releaseNoteSchema = z
  .object({
    id: z.string().describe("Pass it as `release` to get the same answer later."),
    dataset: z.string(),
    notice: z.string().optional().describe("A caution that must go wherever the results do."),
    credit: z.string().describe("Where the pairs come from, and on what terms."),
  })
  .meta({ id: "ReleaseNote" });

export const releaseListSchema = z
  .object({
    current: z.string().optional(),
    results: z.array(
      z.object({
        id: z.string(),
        current: z.boolean(),
        storedAt: z.iso.datetime().describe("When the release reached this store. Newest first."),
        dataset: z.string().optional(),
        notice: z.string().optional(),
        mirnas: z.int().optional(),
        diseases: z.int().optional(),
        pairs: z.int().optional(),
        newestPmid: z.int().optional(),
        problem: z.string().optional().describe("Why this release cannot be read."),
      }),
    ),
  })
  .meta({ id: "ReleaseList" });

export type ReleaseNote = z.infer<typeof releaseNoteSchema>;
export type ReleaseList = z.infer<typeof releaseListSchema>;
