import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { companionRows } from "./companions.ts";
import { diseaseLikeness } from "./likeness.ts";
import type { Weights } from "./logistic.ts";
import { creditsOf } from "./papers.ts";

export const CONTEXT_FEATURES = ["similarEvidence", "similarExcess", "companions"] as const;

export type ContextFeature = (typeof CONTEXT_FEATURES)[number];

/** One disease's features over all miRNAs. The arrays are overwritten by the next disease's. */
export type ContextRows = Record<ContextFeature, ArrayLike<number>>;

/** Evidence well below this counts as none. */
const FAINT = 0.3;
/** Similar diseases say most about a disease that has few miRNAs of its own. With this many, their excess counts half. */
const HALF_FADED = 10;

/** Each miRNA's evidence in similar diseases, and how far that exceeds its share of all evidence. */
function similarDiseases(network: Network): (disease: number) => Omit<ContextRows, "companions"> {
  const { reports } = network;
  const { mirnasOf } = pairsOf(network);
  const papers = mirnasOf.map((known) => known.map(() => 0));
  let slot = 0;
  creditsOf(reports).forEach((credit, report) => {
    const disease = reports.disease[report];
    if (disease !== reports.disease[report - 1]) slot = 0;
    else if (reports.mirna[report] !== reports.mirna[report - 1]) slot++;
    papers[disease][slot] += credit;
  });
  const strengths = papers.map((row) => row.map(Math.sqrt));
  const gather = (weights: Float64Array, evidence: Float64Array): number => {
    evidence.fill(0);
    for (let other = 0; other < weights.length; other++) {
      if (weights[other] === 0) continue;
      const [known, strength] = [mirnasOf[other], strengths[other]];
      for (let at = 0; at < known.length; at++) evidence[known[at]] += weights[other] * strength[at];
    }
    return evidence.reduce((sum, value) => sum + value, 0);
  };
  const overall = new Float64Array(network.mirnas.length);
  const overallTotal = gather(new Float64Array(mirnasOf.length).fill(1), overall) || 1;
  const likenessTo = diseaseLikeness(network.diseases);
  const [similarEvidence, similarExcess] = [overall.slice(), overall.slice()];
  return (disease) => {
    const share = gather(likenessTo(disease), similarEvidence) / overallTotal;
    const fade = HALF_FADED / (HALF_FADED + mirnasOf[disease].length);
    for (let mirna = 0; mirna < overall.length; mirna++) {
      similarEvidence[mirna] = Math.log(1 + similarEvidence[mirna] / FAINT);
      similarExcess[mirna] = fade * (similarEvidence[mirna] - Math.log(1 + (share * overall[mirna]) / FAINT));
    }
    return { similarEvidence, similarExcess };
  };
}

/** The features that belong to no method, one disease at a time. */
export function contextFeatures(network: Network): (disease: number) => ContextRows {
  const { mirnasOf } = pairsOf(network);
  const [similarTo, companionsOf] = [similarDiseases(network), companionRows(network)];
  return (disease) => ({ ...similarTo(disease), companions: companionsOf(mirnasOf[disease]) });
}

/** Folds the features into the one context score that a release stores. */
export function foldContext(
  terms: Weights<ContextFeature>["terms"],
  features: ContextRows,
  scores: Float32Array,
): Float32Array {
  scores.fill(0);
  for (const name of CONTEXT_FEATURES) {
    const [weight, values] = [terms[name] ?? 0, features[name]];
    for (let at = 0; at < scores.length; at++) scores[at] += weight * values[at];
  }
  return scores;
}
