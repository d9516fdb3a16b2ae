import type { Parameters } from "./parameters.ts";

/** What a source file is for: a manifest key, or `matrices.` and one of that entry's keys. */
export type SourceRole =
  | "associations"
  | "diseaseOntology"
  | "diseaseNames"
  | "mirnaAliases"
  | "mirnaLoci"
  | "mirnaMature"
  | "mirnaFamilies"
  | "mirnaTargets"
  | "diseaseGenes"
  | "geneNetwork"
  | `matrices.${"mirnas" | "diseases" | "associations" | "mirnaSimilarity" | "diseaseSimilarity"}`;

/** A source as a release records it. It has no folder or host, so a release does not depend on where it was built. */
export interface Source {
  role: SourceRole;
  file: string;
  sha256: string;
  bytes: number;
  /** A WHATWG label such as `latin1`. */
  encoding?: string;
  terms?: string;
}

/** All that decides a release's bytes. */
export interface BuildInputs {
  dataset: string;
  /** A caution that must go wherever the results do. */
  notice?: string;
  sources: Source[];
  parameters: Parameters;
  seed: number;
  /** Association rows with a later PMID, or with none, are left out. */
  untilPmid?: number;
}

export interface BuildPlan extends BuildInputs {
  id: string;
}
