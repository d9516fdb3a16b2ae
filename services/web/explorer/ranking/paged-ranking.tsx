import type { VNode } from "preact";
import type { Ranking, ReverseRanking } from "../../../../shared/api/ranking.ts";
import type { Options, Query } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { emptyNote } from "../../parts/notes.ts";
import { bestScore, rowsOf } from "../../parts/rows.ts";
import { PAGE_SIZE } from "../controls/pager.tsx";
import type { Route } from "../navigation/route.ts";
import { Results } from "./results.tsx";

export function pageOptions({ method, known, sort, page, release }: Route): Options {
  return { method, known, sort, limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE, release };
}

interface Props {
  route: Route;
  ranking: Ranking | ReverseRanking;
  /** The same ranking with other options. */
  ask(options: Options): Query<Ranking | ReverseRanking>;
}

/** One page of a ranking that the API pages. */
export function PagedRanking({ route, ranking, ask }: Props): VNode {
  const { method, known, sort, offset, total, release } = ranking;
  const same = { method, known, sort, release: release.id };
  // Bars keep one scale across pages, or the hundredth candidate would look as good as the first.
  const best = useAnswer(
    offset > 0 || sort !== "score"
      ? ask({ ...same, known: method === "merged" ? "exclude" : known, sort: "score", limit: 1 })
      : undefined,
  );
  const rows = rowsOf(ranking);
  const fullScore =
    best.loading || best.failure ? Infinity : bestScore([...rows, ...(best.value ? rowsOf(best.value) : [])], method);
  return (
    <Results
      route={route}
      ranking={ranking}
      rows={rows}
      total={total}
      fullScore={fullScore}
      empty={emptyNote(ranking)}
      download={(format) => ask({ ...same, limit: total, format })}
    />
  );
}
