export type ScoreName = "midp" | "midpe" | "spm" | "popularity" | "context";

/** What the merge knows about each node, whatever the query. */
export interface NodeProfile {
  mirnaDegrees: Uint32Array;
  /** The log of one more than the degree, kept so that a request need not work it out. */
  mirnaLogDegrees: Float32Array;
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
  /** For a query with the user's own seeds, what `companionRows` gives for those seeds alone. */
  seedCompanions?: Float32Array;
}

/** A number of recent papers, on the scale that the merge weighs. */
export const attention = (papers: number): number => Math.log(0.3 + papers);

type Query = Pick<MergeQuery, "disease" | "seedCount">;

/** The features that ignore which miRNA goes with which disease. */
export const GENERAL_FEATURES = {
  mirnaDegree: (profile: NodeProfile, _: Query, mirna: number): number => profile.mirnaLogDegrees[mirna],
  mirnaAttention: (profile: NodeProfile, _: Query, mirna: number): number => profile.mirnaAttention[mirna],
  diseaseDegree: (_: NodeProfile, { seedCount }: Query): number => Math.log(1 + seedCount),
  diseaseAttention: (profile: NodeProfile, { disease }: Query): number =>
    disease === undefined ? attention(0) : profile.diseaseAttention[disease],
};

export type GeneralFeature = keyof typeof GENERAL_FEATURES;
export type Feature = GeneralFeature | Exclude<ScoreName, "popularity"> | "seedCompanions";

/** MIDP gives an obscure miRNA many times its usual score for one shared disease, which means little. */
const MAX_MIDP_LIFT = 2;

/** A walk mostly finds the well-connected miRNAs. What it says of one disease is its excess over the usual. */
function fillLifts(values: Float64Array, walk: Float32Array, usual: Float32Array, most: number): void {
  for (let mirna = 0; mirna < values.length; mirna++) {
    values[mirna] = Math.log(0.1 + Math.min(most, walk[mirna] / usual[mirna]));
  }
}

/** SPM's scores have either sign and a long tail. */
function fillSignedLogs(values: Float64Array, spm: Float32Array): void {
  for (let mirna = 0; mirna < values.length; mirna++) {
    values[mirna] = Math.sign(spm[mirna]) * Math.log(1 + 50 * Math.abs(spm[mirna]));
  }
}

/** One feature's value for every miRNA, written to `values`. The query must have the score that it is made from. */
export function featureRow(
  feature: Feature,
  profile: NodeProfile,
  query: MergeQuery,
  values: Float64Array = new Float64Array(profile.mirnaDegrees.length),
): Float64Array {
  const scores = query.scores as Required<MergeQuery["scores"]>;
  if (feature === "mirnaDegree") values.set(profile.mirnaLogDegrees);
  else if (feature === "mirnaAttention") values.set(profile.mirnaAttention);
  else if (feature === "midp") fillLifts(values, scores.midp, profile.usualMidp, MAX_MIDP_LIFT);
  else if (feature === "midpe") fillLifts(values, scores.midpe, profile.usualMidpe, Number.POSITIVE_INFINITY);
  else if (feature === "spm") fillSignedLogs(values, scores.spm);
  else if (feature === "context") values.set(scores.context);
  else if (feature === "seedCompanions") values.set(query.seedCompanions as Float32Array);
  else values.fill(GENERAL_FEATURES[feature](profile, query));
  return values;
}
