import type { MethodContext } from "../methods/method.ts";
import { unseenDiseaseScores } from "../methods/midpe.ts";
import { seededRandom } from "../random.ts";
import { semanticRows } from "../similarity/semantic.ts";
import { CONTEXT_FEATURES, type ContextFeature, foldContext } from "./context.ts";
import { collectExamples, type Lesson } from "./examples.ts";
import { type Feature, featureRow, type MergeQuery, type NodeProfile, type ScoreName } from "./features.ts";
import { type Examples, fitLogistic, type Prior, type Weights } from "./logistic.ts";
import { SUBSETS, type SubsetName } from "./model.ts";
import { type FittedWeights, type MethodScores, ScoredNetwork } from "./scored-network.ts";
import { type Split, usualCut } from "./split.ts";

type Name = Exclude<Feature, "seedCompanions"> | ContextFeature;

/** The usual values are round figures from backtests on HMDD's early years. No score may count against a miRNA. */
const PRIORS: Record<Name, Prior> = {
  mirnaDegree: { usual: 0.3, least: 0.1 },
  mirnaAttention: { usual: 0.5, least: 0 },
  diseaseDegree: { usual: 0.1, least: Number.NEGATIVE_INFINITY },
  diseaseAttention: { usual: 1, least: 0 },
  midp: { usual: 0.1, least: 0 },
  midpe: { usual: 0.4, least: 0 },
  spm: { usual: 0.1, least: 0 },
  context: { usual: 1, least: 0 },
  similarEvidence: { usual: 0.4, least: 0 },
  similarExcess: { usual: 1, least: 0 },
  companions: { usual: 1, least: 0 },
};
const USUAL_INTERCEPT = -6;

/** Of the fitted scores only MIDP hears the seeds. A fit would all but mute it, and backtests are no worse at this weight. */
const SEEDS_PRIORS = { ...PRIORS, midp: { usual: 1.5, least: 1.5 } };

/** A disease without pairs has only these two features, so each stands in for several. */
const UNSEEN_PRIORS = { ...PRIORS, mirnaDegree: { usual: 1, least: 0.1 }, midpe: { usual: 0.7, least: 0 } };

/** With fewer hits or misses than this, a fit would learn only noise. */
const MIN_EXAMPLES = 10;

const FAME = ["mirnaDegree", "mirnaAttention", "diseaseDegree", "diseaseAttention"] as const;
const METHOD_FEATURES = [...FAME, "midp", "midpe", "spm"] as const;
const UNSEEN_FEATURES = ["mirnaDegree", "midpe"] as const;

function isEnough({ labels }: Examples<string>): boolean {
  const hits = labels.reduce((sum, label) => sum + label, 0);
  return Math.min(hits, labels.length - hits) >= MIN_EXAMPLES;
}

function fit<Used extends Name>(
  examples: Examples<NoInfer<Used>>,
  names: readonly Used[],
  priors = PRIORS,
): Weights<Used> {
  const table = <T>(entry: (prior: Prior) => T): Record<Used, T> =>
    Object.fromEntries(names.map((name) => [name, entry(priors[name])])) as Record<Used, T>;
  if (!isEnough(examples)) return { intercept: USUAL_INTERCEPT, terms: table(({ usual }) => usual) };
  return fitLogistic(
    examples,
    table((prior) => prior),
  );
}

function featureRows<Used extends Feature>(
  names: readonly Used[],
  profile: NodeProfile,
): (query: MergeQuery) => Record<Used, Float64Array> {
  const rows = Object.fromEntries(names.map((name) => [name, new Float64Array(profile.mirnaDegrees.length)]));
  return (query) => {
    for (const name of names) featureRow(name, profile, query, rows[name]);
    return rows as Record<Used, Float64Array>;
  };
}

function knownDiseaseLessons(split: Split, scored: ScoredNetwork): Lesson<Exclude<Name, "context">>[] {
  const rowsOf = featureRows(METHOD_FEATURES, scored.profile);
  return split.heldOut.map((hits, disease) => ({
    hits,
    closed: split.closed[disease],
    features: async () => ({ ...rowsOf(await scored.query(disease)), ...scored.contextRows(disease) }),
  }));
}

/** The diseases whose first pairs were held out, scored as a query for a disease outside the release is. */
function unseenDiseaseLessons(
  { whole, diseaseNumbers, unseen }: Split,
  { profile, scores }: ScoredNetwork,
  { parameters }: MethodContext,
): Lesson<(typeof UNSEEN_FEATURES)[number]>[] {
  const rowsOf = featureRows(UNSEEN_FEATURES, profile);
  const similarityTo = semanticRows(whole);
  const storedRows = diseaseNumbers.map((_, disease) => scores.midpe.row(disease));
  return Array.from(unseen, ([disease, hits]) => ({
    hits,
    closed: [],
    features: async () => {
      const row = similarityTo(disease);
      const similarity = Float32Array.from(diseaseNumbers, (other) => row[other]);
      return rowsOf({ seedCount: 0, scores: { midpe: await unseenDiseaseScores(similarity, storedRows, parameters) } });
    },
  }));
}

/** Learns which pairs the held-out reports add, from `scores` of the split's training network. */
export function fitMerge(split: Split, scores: MethodScores, context: MethodContext): Promise<FittedWeights> {
  const { workspace, seed } = context;
  const scored = new ScoredNetwork(split.training, scores);
  const sampling = {
    mirnaCount: split.training.mirnas.length,
    workspace,
    random: seededRandom(seed, "merge examples"),
  };
  return workspace.scratch(async (): Promise<FittedWeights> => {
    const unseen = await workspace.scratch(async () => {
      const lessons = unseenDiseaseLessons(split, scored, context);
      const examples = await collectExamples(lessons, [...UNSEEN_FEATURES], sampling);
      return {
        unseenDisease: fit(examples, UNSEEN_FEATURES, UNSEEN_PRIORS),
        popularityAlone: fit(examples, ["mirnaDegree"], UNSEEN_PRIORS),
      };
    });

    const names = [...METHOD_FEATURES, ...CONTEXT_FEATURES];
    const flat = await collectExamples(knownDiseaseLessons(split, scored), names, sampling);
    const { similarEvidence, similarExcess, companions } = fit(flat, names).terms;
    const contextWeights = { similarEvidence, similarExcess, companions };
    const contextScores = foldContext(contextWeights, flat.features, workspace.vector(flat.labels.length));
    const examples = { ...flat, features: { ...flat.features, context: contextScores } };
    const fitSubset = (name: SubsetName, priors?: typeof PRIORS): Weights<Feature> => {
      const present: readonly ScoreName[] = SUBSETS[name];
      return fit(examples, [...FAME, ...present.filter((score) => score !== "popularity")], priors);
    };
    const byDate = usualCut(split.whole) !== undefined;
    return {
      fittedOn: isEnough(examples) ? (byDate ? "later papers" : "random split") : "nothing",
      context: contextWeights,
      weights: {
        all: fitSubset("all"),
        withoutSpm: fitSubset("withoutSpm"),
        withoutWalks: fitSubset("withoutWalks"),
        withoutMethods: fitSubset("withoutMethods"),
        seeds: fitSubset("seeds", SEEDS_PRIORS),
        seedsAndDisease: fitSubset("seedsAndDisease", SEEDS_PRIORS),
        ...unseen,
      },
      fame: fit(examples, FAME),
    };
  });
}
