import type { Network } from "../network/network.ts";
import type { Pairs } from "../network/pairs.ts";
import { diseaseLikeness } from "./likeness.ts";
import type { Weights } from "./logistic.ts";
import { creditsOf, papersOf } from "./papers.ts";

export const CONTEXT_FEATURES = ["similarEvidence", "similarExcess", "companions"] as const;

export type ContextFeature = (typeof CONTEXT_FEATURES)[number];

/** One disease's features over all miRNAs. The arrays are overwritten by the next disease's. */
export type ContextRows = Record<ContextFeature, Float64Array>;

/** Evidence well below this counts as none. */
const FAINT = 0.3;
/** Similar diseases say most about a disease that has few miRNAs of its own. With this many, their excess counts half. */
const HALF_FADED = 10;

/** Each miRNA's evidence in similar diseases, and how far that exceeds its share of all evidence. */
function similarDiseases(network: Network, { mirnasOf }: Pairs): (disease: number, rows: ContextRows) => void {
  const { reports } = network;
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
  return (disease, { similarEvidence, similarExcess }) => {
    const share = gather(likenessTo(disease), similarEvidence) / overallTotal;
    const fade = HALF_FADED / (HALF_FADED + mirnasOf[disease].length);
    for (let mirna = 0; mirna < overall.length; mirna++) {
      similarEvidence[mirna] = Math.log(1 + similarEvidence[mirna] / FAINT);
      similarExcess[mirna] = fade * (similarEvidence[mirna] - Math.log(1 + (share * overall[mirna]) / FAINT));
    }
  };
}

interface Company {
  members: number[];
  /** What it adds to the tie between any two members. */
  tie: number;
}

/** The miRNAs of one paper, family or cluster. */
function companiesOf({ mirnas, reports }: Network): Company[] {
  const kin = new Map<string, Company>();
  mirnas.forEach(({ families, clusters }, mirna) => {
    for (const label of [...families.map((name) => `family ${name}`), ...clusters.map((name) => `cluster ${name}`)]) {
      const company = kin.get(label) ?? { members: [], tie: 1 };
      kin.set(label, company);
      company.members.push(mirna);
    }
  });
  const companies = [...kin.values()].filter(({ members }) => members.length > 1);
  for (const paper of papersOf(reports)) {
    const members = new Set(paper.map((report) => reports.mirna[report]));
    if (members.size > 1) companies.push({ members: [...members], tie: 1 / members.size });
  }
  return companies;
}

/** The root of the share of each miRNA's ties that lead to the disease's known miRNAs. */
function companions(network: Network, { mirnasOf }: Pairs): (disease: number, rows: ContextRows) => void {
  const companies = companiesOf(network);
  const joined = network.mirnas.map((): number[] => []);
  const allTies = new Float64Array(joined.length).fill(1);
  companies.forEach(({ members, tie }, company) => {
    for (const mirna of members) {
      joined[mirna].push(company);
      allTies[mirna] += tie * (members.length - 1);
    }
  });
  const knownMembers = new Uint32Array(companies.length);
  return (disease, { companions: ties }) => {
    knownMembers.fill(0);
    for (const mirna of mirnasOf[disease]) for (const company of joined[mirna]) knownMembers[company]++;
    ties.fill(0);
    for (let company = 0; company < companies.length; company++) {
      if (knownMembers[company] === 0) continue;
      const { members, tie } = companies[company];
      for (const mirna of members) ties[mirna] += tie * knownMembers[company];
    }
    for (let mirna = 0; mirna < ties.length; mirna++) ties[mirna] = Math.sqrt(ties[mirna] / allTies[mirna]);
  };
}

/** The features that belong to no method, one disease at a time. */
export function contextFeatures(network: Network, pairs: Pairs): (disease: number) => ContextRows {
  const row = (): Float64Array => new Float64Array(network.mirnas.length);
  const rows = { similarEvidence: row(), similarExcess: row(), companions: row() };
  const parts = [similarDiseases(network, pairs), companions(network, pairs)];
  return (disease) => {
    for (const fill of parts) fill(disease, rows);
    return rows;
  };
}

/** Folds the features into the one context score that a release stores. */
export function foldContext(
  terms: Weights<ContextFeature>["terms"],
  features: Record<ContextFeature, ArrayLike<number>>,
  scores: Float32Array,
): Float32Array {
  scores.fill(0);
  for (const name of CONTEXT_FEATURES) {
    const [weight, values] = [terms[name] ?? 0, features[name]];
    for (let at = 0; at < scores.length; at++) scores[at] += weight * values[at];
  }
  return scores;
}
