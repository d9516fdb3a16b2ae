import type { Parameters } from "../../shared/dataset/parameters.ts";
import type { ReleaseRef } from "../../shared/release/layout.ts";

interface Live {
  release: ReleaseRef;
  parameters: Parameters;
}

/** Diseases and miRNAs are node numbers, and every row has a score for each miRNA. */
export interface MidpService {
  rows(input: { release: ReleaseRef; disease: number }): Promise<{ midp: Float32Array; midpe: Float32Array }>;
  /** MIDP from any set of seeds. */
  walk(input: Live & { seeds: number[] }): Promise<Float32Array>;
  /** Each seed's share of one miRNA's MIDP score, in the seeds' order. */
  contributions(input: Live & { seeds: number[]; mirna: number }): Promise<Float64Array>;
  /** MIDPE for a disease outside the release, from its similarity to each disease inside. */
  unseen(input: Live & { similarity: number[] }): Promise<Float32Array>;
  check(input: { release: ReleaseRef }): Promise<void>;
}

export const MIDP_LOOKUPS: (keyof MidpService)[] = ["rows"];
