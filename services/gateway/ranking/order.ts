import type { KnownFilter, Ranking, Sort } from "../../../shared/api/ranking.ts";
import { type EvidenceRow, kindAt, papersAt } from "../../../shared/evidence/row.ts";
import { SPECIFICITY_POOL } from "../../../shared/merge/model.ts";

export interface Selection {
  members: number[];
  hidden: Ranking["hidden"];
}

const NO_SEEDS: ReadonlySet<number> = new Set();

/** The entries that a list shows under the `known` setting, and how many it hides. */
export function select(evidence: EvidenceRow, known: KnownFilter, seeds = NO_SEEDS): Selection {
  const members: number[] = [];
  const hidden = { direct: 0, narrower: 0, seeds: 0 };
  for (let entry = 0; entry < evidence.kinds.length; entry++) {
    const kind = kindAt(evidence, entry);
    if (known !== "exclude") {
      if (known === "include" || kind === "direct") members.push(entry);
    } else if (kind === "direct" || kind === "narrower") hidden[kind]++;
    else if (seeds.size > 0 && seeds.has(entry)) hidden.seeds++;
    else members.push(entry);
  }
  return { members, hidden: { ...hidden, seeds: seeds.size > 0 ? hidden.seeds : undefined } };
}

export interface Ordering {
  scores: Float32Array;
  evidence: EvidenceRow;
  /** The merge is not fitted on known pairs, so under it those come first, by their number of papers. */
  knownByPapers: boolean;
  sort: Sort;
  specificityOf(entry: number): number;
  byName(a: number, b: number): number;
}

export function ordered(members: number[], ordering: Ordering): number[] {
  const { scores, evidence, knownByPapers, sort, specificityOf, byName } = ordering;
  const byScore = (a: number, b: number): number => scores[b] - scores[a] || byName(a, b);
  const isKnown = (entry: number): boolean => kindAt(evidence, entry) === "direct";
  // Specificity comes from the merge, so it cannot order known pairs either.
  const apart = knownByPapers || sort === "specificity";
  const known = apart ? members.filter(isKnown) : [];
  known.sort(knownByPapers ? (a, b) => papersAt(evidence, b) - papersAt(evidence, a) || byScore(a, b) : byScore);
  const rest = members.filter((entry) => !(apart && isKnown(entry))).sort(byScore);
  const pool = sort === "specificity" ? rest.splice(0, SPECIFICITY_POOL) : [];
  pool.sort((a, b) => specificityOf(b) - specificityOf(a) || byName(a, b));
  return known.concat(pool, rest);
}

/** A miRNA's place among the members by one row of scores, without sorting them. */
export function rankAmong(members: number[], scores: Float32Array, mirna: number): number {
  const score = scores[mirna];
  let rank = 1;
  for (const other of members) {
    if (scores[other] > score || (scores[other] === score && other < mirna)) rank++;
  }
  return rank;
}
