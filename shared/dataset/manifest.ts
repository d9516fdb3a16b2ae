import * as z from "zod";
import { InputError, messageOf } from "../errors.ts";
import { type Parameters, parametersSchema } from "./parameters.ts";
import type { SourceRole } from "./plan.ts";

const location = z.string().trim().min(1);

const entrySchema = z.preprocess(
  (entry) => (typeof entry === "string" ? { from: entry } : entry),
  z.strictObject(
    { from: location, name: location.optional(), encoding: z.string().optional(), terms: z.string().optional() },
    { error: ({ code }) => (code === "invalid_type" ? 'expected a path, a URL or { "from": … }' : undefined) },
  ),
);

const entriesSchema = z.preprocess((entries) => [entries].flat(), z.array(entrySchema).min(1)).optional();

const manifestSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(100).optional(),
    notice: z.string().max(500).optional(),
    seed: z.int().default(1),
    untilPmid: z.int().min(1).optional(),
    parameters: parametersSchema.prefault({}),
    associations: entriesSchema,
    diseaseOntology: entriesSchema,
    diseaseNames: entriesSchema,
    mirnaAliases: entriesSchema,
    mirnaLoci: entriesSchema,
    mirnaMature: entriesSchema,
    mirnaFamilies: entriesSchema,
    mirnaTargets: entriesSchema,
    diseaseGenes: entriesSchema,
    geneNetwork: entriesSchema,
    matrices: z
      .strictObject({
        mirnas: entrySchema,
        diseases: entrySchema,
        associations: entrySchema,
        mirnaSimilarity: entrySchema.optional(),
        diseaseSimilarity: entrySchema.optional(),
      })
      .optional(),
  })
  .refine(({ associations, matrices }) => associations || matrices, 'needs "associations" or "matrices"');

export interface SourceEntry {
  role: SourceRole;
  /** A path, a URL, or `r2:` and a key. */
  from: string;
  /** What reports call the file, if not the end of `from`. */
  name?: string;
  encoding?: string;
  terms?: string;
}

/** A manifest with its defaults filled in and its sources in one list. */
export interface Dataset {
  name: string;
  notice?: string;
  seed: number;
  untilPmid?: number;
  parameters: Parameters;
  entries: SourceEntry[];
}

/** `file` names the manifest in errors, and the dataset if it has no name of its own. */
export function parseManifest(file: string, bytes: Uint8Array): Dataset {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError(`${file} is not a JSON manifest: ${messageOf(error)}`);
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new InputError(`${file}: ${path.length > 0 ? `${path.join(".")}: ` : ""}${message}`);
  }
  const {
    name = fileNameOf(file).replace(/\.json$/, ""),
    notice,
    seed,
    untilPmid,
    parameters,
    ...sources
  } = parsed.data;
  const { matrices, ...lists } = sources;
  const entries = [
    ...Object.entries(lists).flatMap(([role, list]) => (list ?? []).map((entry) => ({ role, ...entry }))),
    ...Object.entries(matrices ?? {}).map(([key, entry]) => ({ role: `matrices.${key}`, ...entry })),
  ];
  return { name, notice, seed, untilPmid, parameters, entries: entries as SourceEntry[] };
}

/** The inverse of `parseManifest`. */
export function formatManifest({ entries, ...settings }: Dataset): string {
  const lists: Record<string, object[]> = {};
  let matrices: Record<string, object> | undefined;
  for (const { role, ...entry } of entries) {
    const [key, matrix] = role.split(".");
    if (matrix) matrices = { ...matrices, [matrix]: entry };
    else lists[key] = [...(lists[key] ?? []), entry];
  }
  return `${JSON.stringify({ ...settings, ...lists, matrices }, null, 2)}\n`;
}

export const isUrl = (from: string): boolean => /^https?:\/\//i.test(from) && URL.canParse(from);

export function fileNameOf(from: string): string {
  const path = isUrl(from) ? new URL(from).pathname : from;
  return path.split(/[/\\]/).findLast(Boolean) ?? "download";
}
