import type { EvidenceFields } from "../../../shared/api/evidence.ts";
import type { Ranking, Ranks, ReverseRanking } from "../../../shared/api/ranking.ts";
import type { Named } from "../../../shared/names/resolution.ts";

/** One pair of a ranking, whichever way the ranking runs. */
export interface Row extends EvidenceFields {
  /** Tells the row from the others in its table. */
  key: string;
  /** The side of the pair that is ranked. */
  name: string;
  mirna: string;
  /** Absent in a ranking from seeds alone. */
  disease?: Named;
  rank: number;
  score: number;
  specificity: number;
  ranks?: Ranks;
  seed?: boolean;
  /** The name as the user gave it. */
  input?: string;
}

export function rowsOf(ranking: Ranking | ReverseRanking): Row[] {
  if ("mirna" in ranking) {
    const mirna = ranking.mirna.id;
    return ranking.results.map((result) => ({ ...result, mirna, key: result.disease.id, name: result.disease.name }));
  }
  const { disease } = ranking;
  return ranking.results.map((result) => ({ ...result, disease, key: result.mirna, name: result.mirna }));
}

/** The merge is fitted on unknown pairs, so its score for a known one means little. */
export function hasScore(row: Row, method: string): boolean {
  return method !== "merged" || !(row.known || row.seed);
}

export function bestScore(rows: Row[], method: string): number {
  return Math.max(0, ...rows.filter((row) => hasScore(row, method)).map(({ score }) => score));
}
