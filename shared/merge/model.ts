import {
  type Feature,
  featureRow,
  GENERAL_FEATURES,
  type GeneralFeature,
  type MergeQuery,
  type NodeProfile,
  type ScoreName,
} from "./features.ts";
import type { Weights } from "./logistic.ts";

export type { MergeQuery, ScoreName };
export type TermName = ScoreName | "attention" | "seeds";

/** The sets of scores that a query can have. Each has its own weights, so a missing score is never filled in. */
export const SUBSETS = {
  all: ["midp", "midpe", "spm", "popularity", "context"],
  withoutSpm: ["midp", "midpe", "popularity", "context"],
  withoutWalks: ["spm", "popularity", "context"],
  withoutMethods: ["popularity", "context"],
  unseenDisease: ["midpe", "popularity"],
  popularityAlone: ["popularity"],
  seeds: ["midp", "popularity"],
  seedsAndDisease: ["midp", "midpe", "popularity"],
} as const satisfies Record<string, ScoreName[]>;

export type SubsetName = keyof typeof SUBSETS;

export interface MergeModel extends NodeProfile {
  /** What the weights were taught to find. With "nothing", the data was too small and they are fixed defaults. */
  fittedOn: "later papers" | "random split" | "nothing";
  weights: Record<SubsetName, Weights<Feature>>;
  /** What specificity compares with, for a query that has known miRNAs or seeds. */
  fame: Weights<GeneralFeature>;
}

export interface MergeTerm {
  name: TermName;
  /** What the term measures, in plain words. */
  description: string;
  /** What it adds to this miRNA's log-odds, over what it adds to the average miRNA's. */
  logOdds: number;
}

/** How many of the best by score `sort=specificity` reorders. */
export const SPECIFICITY_POOL = 50;

/** Keeps a single-precision score below 1, so that its odds are finite. */
const MAX_LOG_ODDS = 15;

/** The features that tell one miRNA from another. The rest move a disease's whole list. */
const TERMS: Partial<Record<Feature, Omit<MergeTerm, "logOdds">>> = {
  mirnaDegree: { name: "popularity", description: "How many diseases it is already reported for" },
  mirnaAttention: { name: "attention", description: "How much attention it has had, in any disease" },
  midp: { name: "midp", description: "Its MIDP score here, against what it usually gets" },
  midpe: { name: "midpe", description: "Its MIDPE score here, against what it usually gets" },
  spm: { name: "spm", description: "How well the pair fits the pattern of all known links (SPM)" },
  context: {
    name: "context",
    description: "Its support from similar diseases, and its ties to this disease's known miRNAs",
  },
  seedCompanions: { name: "seeds", description: "How often it is found together with your seeds" },
};

const SUBSET_BY_SCORES = new Map(Object.entries(SUBSETS).map(([name, scores]) => [scores.join(), name as SubsetName]));

const isPopularityAlone = ({ seedCount, scores }: MergeQuery): boolean =>
  seedCount === 0 && !scores.midpe?.some((score) => score > 0);

function subsetOf(query: MergeQuery): SubsetName {
  const { seedCount, scores } = query;
  // A release may list a disease that has no pairs. Its stored rows say no more than an unseen disease's would.
  if (seedCount === 0) return isPopularityAlone(query) ? "popularityAlone" : "unseenDisease";
  const present = SUBSETS.all.filter((name) => scores[name]).join();
  const subset = SUBSET_BY_SCORES.get(present);
  if (!subset) throw new Error(`The merge has no weights for these scores: ${present}`);
  return subset;
}

/** No release records what its users' seeds led to, so this weight cannot be fitted. */
const SEED_COMPANIONS_WEIGHT = 4;

function weightsFor(model: MergeModel, query: MergeQuery): { intercept: number; terms: [Feature, number][] } {
  const { intercept, terms } = model.weights[subsetOf(query)];
  const all = { ...terms, seedCompanions: query.seedCompanions ? SEED_COMPANIONS_WEIGHT : 0 };
  return { intercept, terms: (Object.entries(all) as [Feature, number][]).filter(([, weight]) => weight !== 0) };
}

/** Shared by all calls of `mergeRow`, which would otherwise leave 30 KB of garbage for each disease. */
let sums = { logOdds: new Float64Array(0), values: new Float64Array(0) };

/** Each miRNA's merged score, between 0 and 1. It may be written over one of the query's rows. */
export function mergeRow(
  model: MergeModel,
  query: MergeQuery,
  merged: Float32Array = new Float32Array(model.mirnaDegrees.length),
): Float32Array {
  const { intercept, terms } = weightsFor(model, query);
  const { length } = merged;
  if (sums.values.length !== length) sums = { logOdds: new Float64Array(length), values: new Float64Array(length) };
  const { logOdds, values } = sums;
  logOdds.fill(intercept);
  for (const [feature, weight] of terms) {
    featureRow(feature, model, query, values);
    for (let mirna = 0; mirna < length; mirna++) logOdds[mirna] += weight * values[mirna];
  }
  for (let mirna = 0; mirna < length; mirna++) {
    merged[mirna] = 1 / (1 + Math.exp(-Math.min(logOdds[mirna], MAX_LOG_ODDS)));
  }
  return merged;
}

/** Why one miRNA stands where it does, largest term first. A score that the fit gave no weight is left out. */
export function mergeTerms(model: MergeModel, query: MergeQuery, mirna: number): MergeTerm[] {
  return weightsFor(model, query)
    .terms.flatMap(([feature, weight]) => {
      const term = TERMS[feature];
      if (!term) return [];
      const values = featureRow(feature, model, query);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return { ...term, logOdds: weight * (values[mirna] - mean) };
    })
    .sort((a, b) => b.logOdds - a.logOdds);
}

/** The log of one pair's merged odds over the odds that the fame of its miRNA and its disease would give it. */
export function specificityOf(
  model: MergeModel,
  query: Omit<MergeQuery, "scores"> & Partial<MergeQuery>,
  mirna: number,
  merged: number,
): number {
  if (query.scores && isPopularityAlone({ ...query, scores: query.scores })) return 0;
  const { intercept, terms } = query.seedCount > 0 ? model.fame : model.weights.popularityAlone;
  let logOdds = intercept;
  for (const name in terms) {
    const feature = name as GeneralFeature;
    logOdds += (terms[feature] ?? 0) * GENERAL_FEATURES[feature](model, query, mirna);
  }
  return Math.log(merged / (1 - merged)) - logOdds;
}
