export type ScoreName = "midp" | "midpe" | "spm" | "popularity" | "context";
export type TermName = ScoreName | "attention";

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

export interface Weights {
  intercept: number;
  terms: Partial<Record<TermName, number>>;
}

export interface MergeModel {
  /** What the weights were taught to find. With "nothing", the data was too small and they are fixed defaults. */
  fittedOn: "later papers" | "random split" | "nothing";
  weights: Record<SubsetName, Weights>;
  mirnaDegrees: Uint32Array;
}

export interface MergeQuery {
  /** The disease's node number, if it has pairs. */
  disease?: number;
  /** The disease's number of known miRNAs, or the number of seeds of a live walk. */
  seedCount: number;
  /** One row per score, over all miRNAs. Which are present must be one of `SUBSETS`. */
  scores: Partial<Record<ScoreName, Float32Array>>;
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

function weightsFor(model: MergeModel, { scores }: MergeQuery): Weights {
  const present = SUBSETS.all.filter((name) => scores[name]).join();
  const subset = (Object.keys(SUBSETS) as SubsetName[]).find((name) => SUBSETS[name].join() === present);
  if (!subset) throw new Error(`The merge has no weights for these scores: ${present}`);
  return model.weights[subset];
}

function termRows(model: MergeModel, query: MergeQuery): [TermName, Float32Array][] {
  const { terms } = weightsFor(model, query);
  return SUBSETS.all.flatMap((name) => {
    const row = query.scores[name]?.map((score) => (terms[name] ?? 0) * Math.asinh(score));
    return row ? [[name, row] as [TermName, Float32Array]] : [];
  });
}

/** Each miRNA's merged score, between 0 and 1. */
export function mergeRow(model: MergeModel, query: MergeQuery): Float32Array {
  const { intercept } = weightsFor(model, query);
  const rows = termRows(model, query);
  return Float32Array.from(model.mirnaDegrees, (_, mirna) => {
    return 1 / (1 + Math.exp(-rows.reduce((sum, [, row]) => sum + row[mirna], intercept)));
  });
}

/** Why one miRNA stands where it does, largest term first. */
export function mergeTerms(model: MergeModel, query: MergeQuery, mirna: number): MergeTerm[] {
  return termRows(model, query)
    .map(([name, row]) => ({
      name,
      description: name,
      logOdds: row[mirna] - row.reduce((sum, value) => sum + value, 0) / row.length,
    }))
    .sort((a, b) => b.logOdds - a.logOdds);
}

/** The log of one pair's merged odds over the odds that popularity alone would give it. */
export function specificityOf(
  model: MergeModel,
  { seedCount }: Pick<MergeQuery, "disease" | "seedCount">,
  mirna: number,
  merged: number,
): number {
  const { intercept, terms } = model.weights.popularityAlone;
  const popularity = model.mirnaDegrees[mirna] * Math.max(1, seedCount);
  return Math.log(merged / (1 - merged)) - intercept - (terms.popularity ?? 0) * Math.asinh(popularity);
}

export function specificityRow(model: MergeModel, query: MergeQuery, merged: Float32Array): Float32Array {
  return merged.map((score, mirna) => specificityOf(model, query, mirna, score));
}
