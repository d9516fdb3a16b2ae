import * as z from "zod";

export const TRACK_RECORD_DEPTHS = [10, 20, 50] as const;

const hitsSchema = z.object({
  top: z.int().describe("How many of the list's first miRNAs were counted."),
  merged: z.number().describe("How many of them were later reported for the disease, on average."),
  popularity: z.number().describe("The same for the list ordered by popularity."),
  specificity: z.number().describe("The same for the merged list sorted by specificity."),
});

export const trackRecordLineSchema = z.object({
  cutPmid: z.int().describe("The lists were made from papers up to this PMID, and checked against later ones."),
  minKnown: z.int().describe("The line is for diseases that had at least this many known miRNAs."),
  maxKnown: z.int().describe("The line is for diseases that had at most this many known miRNAs."),
  diseases: z.int().describe("The number of diseases behind the line, those without a later report included."),
  hits: z.array(hitsSchema),
});

const accuracySchema = z.object({
  map: z.number().describe("Mean average precision over diseases with at least five later pairs."),
  pooledAp: z.number().describe("Average precision of all unknown pairs in one list."),
});

/** A release's own backtest, on pairs that the weights used in it were not fitted on. */
export const trackRecordSchema = z.object({
  cutPmid: z.int(),
  laterPairs: z.int().describe("Pairs first reported after the cut, among diseases and miRNAs known before it."),
  merged: accuracySchema,
  popularity: accuracySchema,
  lines: z.array(trackRecordLineSchema),
});

export type TrackRecord = z.infer<typeof trackRecordSchema>;
export type TrackRecordLine = z.infer<typeof trackRecordLineSchema>;

/** The line for a disease with this many known miRNAs, unless too few such diseases were tested. */
export function trackRecordLine(record: TrackRecord | undefined, knownMirnas: number): TrackRecordLine | undefined {
  return record?.lines.find(({ minKnown, maxKnown }) => minKnown <= knownMirnas && knownMirnas <= maxKnown);
}
