import type { KnownFilter, Ranking, Sort } from "../../../shared/api/ranking.ts";
import { type EvidenceRow, kindAt, papersAt } from "../../../shared/evidence/row.ts";
import { SPECIFICITY_POOL } from "../../../shared/merge/model.ts";
import { type Comparison, firstOf, firstPlaceWhere } from "../../../shared/order.ts";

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

/** The first `count` of a list. */
export function ordered(members: number[], count: number, ordering: Ordering): number[] {
  const { scores, evidence, knownByPapers, sort, specificityOf, byName } = ordering;
  const byScore: Comparison = (a, b) => scores[b] - scores[a] || byName(a, b);
  const byPapers: Comparison = (a, b) => papersAt(evidence, b) - papersAt(evidence, a) || byScore(a, b);
  // Specificity comes from the merge, so it cannot order known pairs either.
  const apart = knownByPapers || sort === "specificity";
  const known: number[] = [];
  const others: number[] = [];
  for (const entry of members) (apart && kindAt(evidence, entry) === "direct" ? known : others).push(entry);
  const poolSize = sort === "specificity" ? SPECIFICITY_POOL : 0;
  const rest = firstOf(others, Math.max(count - known.length, poolSize), byScore);
  const pool = rest.splice(0, poolSize).sort((a, b) => specificityOf(b) - specificityOf(a) || byName(a, b));
  return firstOf(known, count, knownByPapers ? byPapers : byScore)
    .concat(pool, rest)
    .slice(0, count);
}

/** Some miRNAs' places among the members by one row of scores. miRNAs are numbered in the order of their names. */
export function ranksAmong(members: number[], scores: Float32Array, mirnas: number[]): number[] {
  const compare: Comparison = (a, b) => scores[b] - scores[a] || a - b;
  const wanted = mirnas.toSorted(compare);
  const placeOf = (mirna: number): number => firstPlaceWhere(wanted.length, (at) => compare(wanted[at], mirna) >= 0);
  const lowest = scores[wanted[wanted.length - 1]];
  // Each member is counted at the first wanted miRNA that it does not follow, so the members need no sorting.
  const ranks = new Array<number>(wanted.length + 1).fill(0);
  for (const member of members) if (scores[member] >= lowest) ranks[placeOf(member)]++;
  for (let place = 1; place < wanted.length; place++) ranks[place] += ranks[place - 1];
  return mirnas.map((mirna) => ranks[placeOf(mirna)]);
}
