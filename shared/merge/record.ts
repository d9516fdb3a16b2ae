import type { StructuralConsistency } from "../methods/consistency.ts";
import type { MergeModel } from "./model.ts";
import type { TrackRecord } from "./track-record.ts";

/** The release file `merge`. */
export interface MergeRecord {
  model: MergeModel;
  /** Absent from an undated release, and from one too small to be tested. */
  trackRecord?: TrackRecord;
  /** Of SPM's first round. */
  consistency: StructuralConsistency;
}
