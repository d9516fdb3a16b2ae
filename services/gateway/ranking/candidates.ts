import type { CandidateRanking } from "../../../shared/api/ranking.ts";
import type { CandidateTable, RankingOptions } from "../../../shared/api/requests.ts";
import type { Scope } from "../scope.ts";
import { obstacleOf } from "../subjects.ts";
import { MirnaList } from "./list.ts";
import { type Start, scoreMirnas } from "./scores.ts";

/** The user's own list, whole and in a new order. */
export async function rankCandidates(
  scope: Scope,
  start: Start,
  candidates: string[] | CandidateTable,
  { method, sort }: RankingOptions,
): Promise<CandidateRanking> {
  const table = Array.isArray(candidates) ? undefined : candidates;
  const names = Array.isArray(candidates) ? candidates : candidates.rows.map((cells) => cells[candidates.nameColumn]);
  const [scored, readings] = await Promise.all([
    scoreMirnas(scope, start, method),
    scope.services.similarity("resolve", { release: scope.release.ref, kind: "mirna", names }),
  ]);
  const list = new MirnaList(scored, [...new Set(readings.flatMap(({ node }) => node ?? []))], sort);
  const order = list.first();
  const entries = new Map(list.entries(order, 0).map((entry, place) => [order[place], entry]));
  const results = readings.map((reading, index): CandidateRanking["results"][number] => {
    const { input, status, id, via, candidates: meanings, suggestions, node } = reading;
    const entry = node === undefined ? undefined : entries.get(node);
    const outcome = entry ?? { mirna: id, reason: `It ${obstacleOf("mirna", reading)}.` };
    return {
      row: index + 1,
      input,
      status,
      via,
      candidates: meanings,
      suggestions,
      ...outcome,
      cells: table?.rows[index],
    };
  });
  const last = order.length + 1;
  results.sort((a, b) => (a.rank ?? last) - (b.rank ?? last));
  return {
    ...scored.head,
    sort,
    total: results.length,
    columns: table?.columns,
    nameColumn: table?.nameColumn,
    results,
  };
}
