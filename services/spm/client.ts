import type { ReleaseRef } from "../../shared/release/layout.ts";

export interface SpmService {
  /** A disease's score for every miRNA. */
  row(input: { release: ReleaseRef; disease: number }): Promise<Float32Array>;
  check(input: { release: ReleaseRef }): Promise<void>;
}

export const SPM_LOOKUPS: (keyof SpmService)[] = ["row"];
