import type { Explanation } from "../../shared/api/explanation.ts";
import type { Kind, Reading, Search } from "../../shared/api/names.ts";
import type { SimilarDiseases, SimilarMirnas } from "../../shared/api/neighbours.ts";
import type { Page } from "../../shared/api/requests.ts";
import type { Parameters } from "../../shared/dataset/parameters.ts";
import type { EvidenceRow } from "../../shared/evidence/row.ts";
import type { ReleaseRef } from "../../shared/release/layout.ts";

/** `node` is the number of a name that has pairs in the release. */
export type NodeReading = Reading & { node?: number };

export interface DiseaseProfile {
  /** About each miRNA. */
  evidence: EvidenceRow;
  /** Each miRNA's context score, if the disease has pairs. */
  context?: Float32Array;
  /** Its similarity to each disease of the release, if it has none. */
  similarity?: Float32Array;
}

/** Both over all diseases. */
export interface MirnaProfile {
  evidence: EvidenceRow;
  merged: Float32Array;
}

export type PairDetails = Pick<Explanation, "mirna" | "similarDiseases" | "reports">;

export type DiseaseNeighbours = Pick<SimilarDiseases, "total" | "results">;
export type MirnaNeighbours = Pick<SimilarMirnas, "weights" | "total" | "results">;

/** A disease is given by its id, since it need not have pairs, and a miRNA by its node number. */
export interface SimilarityService {
  resolve(input: { release: ReleaseRef; kind: Kind; names: string[] }): Promise<NodeReading[]>;
  search(input: { release: ReleaseRef; query: string; kind?: Kind; limit: number }): Promise<Search["results"]>;
  diseaseProfile(input: { release: ReleaseRef; disease: string }): Promise<DiseaseProfile>;
  mirnaProfile(input: { release: ReleaseRef; mirna: number }): Promise<MirnaProfile>;
  /** How closely each miRNA is tied to the seeds by shared papers, families and clusters. */
  companions(input: { release: ReleaseRef; seeds: number[] }): Promise<Float32Array>;
  pairDetails(input: { release: ReleaseRef; disease: string; mirna: number }): Promise<PairDetails>;
  similarDiseases(input: { release: ReleaseRef; disease: string; page: Page }): Promise<DiseaseNeighbours>;
  similarMirnas(input: {
    release: ReleaseRef;
    parameters: Parameters;
    mirna: number;
    page: Page;
  }): Promise<MirnaNeighbours>;
  check(input: { release: ReleaseRef }): Promise<void>;
}

export const SIMILARITY_LOOKUPS: (keyof SimilarityService)[] = ["diseaseProfile", "mirnaProfile"];
