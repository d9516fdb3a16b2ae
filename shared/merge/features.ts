export type ScoreName = "midp" | "midpe" | "spm" | "popularity" | "context";

/** What the merge knows about each node, whatever the query. */
export interface NodeProfile {
  mirnaDegrees: Uint32Array;
  /** From `attention`. */
  mirnaAttention: Float32Array;
  diseaseAttention: Float32Array;
  /** What each walk gives a miRNA for a typical disease that it is not known for. */
  usualMidp: Float32Array;
  usualMidpe: Float32Array;
}

export interface MergeQuery {
  /** The disease's node number, if it has pairs. */
  disease?: number;
  /** The disease's number of known miRNAs, or the number of seeds of a live walk. */
  seedCount: number;
  /** One row per score, over all miRNAs. Which are present must be one of `SUBSETS`. */
  scores: Partial<Record<ScoreName, Float32Array>>;
}

/** A number of recent papers, on the scale that the merge weighs. */
export const attention = (papers: number): number => Math.log(0.3 + papers);

type Query = Omit<MergeQuery, "scores">;

/** The features that ignore which miRNA goes with which disease. */
export const GENERAL_FEATURES = {
  mirnaDegree: (profile: NodeProfile, _: Query, mirna: number): number => Math.log(1 + profile.mirnaDegrees[mirna]),
  mirnaAttention: (profile: NodeProfile, _: Query, mirna: number): number => profile.mirnaAttention[mirna],
  diseaseDegree: (_: NodeProfile, { seedCount }: Query): number => Math.log(1 + seedCount),
  diseaseAttention: (profile: NodeProfile, { disease }: Query): number =>
    disease === undefined ? attention(0) : profile.diseaseAttention[disease],
};

export type GeneralFeature = keyof typeof GENERAL_FEATURES;
export type Feature = GeneralFeature | Exclude<ScoreName, "popularity">;

/** A walk mostly finds the well-connected miRNAs. What it says of one disease is its excess over the usual. */
const lift = (score: number, usual: number): number => Math.log(0.1 + score / usual);

/** SPM's scores have either sign and a long tail. */
const SPM_SCALE = 30;

/** One feature's value for every miRNA, written to `values`. The query must have the score that it is made from. */
export function featureRow(
  feature: Feature,
  profile: NodeProfile,
  query: MergeQuery,
  values: Float64Array = new Float64Array(profile.mirnaDegrees.length),
): Float64Array {
  const { length } = values;
  const scores = query.scores as Required<MergeQuery["scores"]>;
  switch (feature) {
    case "diseaseDegree":
    case "diseaseAttention":
      return values.fill(GENERAL_FEATURES[feature](profile, query));
    case "mirnaDegree":
      for (let mirna = 0; mirna < length; mirna++) values[mirna] = GENERAL_FEATURES.mirnaDegree(profile, query, mirna);
      return values;
    case "mirnaAttention":
      values.set(profile.mirnaAttention);
      return values;
    case "midp":
    case "midpe": {
      const [walk, usual] = [scores[feature], feature === "midp" ? profile.usualMidp : profile.usualMidpe];
      for (let mirna = 0; mirna < length; mirna++) values[mirna] = lift(walk[mirna], usual[mirna]);
      return values;
    }
    case "spm":
      for (let mirna = 0; mirna < length; mirna++) values[mirna] = Math.asinh(SPM_SCALE * scores.spm[mirna]);
      return values;
    case "context":
      values.set(scores.context);
      return values;
  }
}
