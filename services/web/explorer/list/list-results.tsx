import type { VNode } from "preact";
import type { CandidateRanking, Ranking } from "../../../../shared/api/ranking.ts";
import { type Query, type Options as QueryOptions, query } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { bestScore, type Row } from "../../parts/rows.ts";
import { Answered } from "../../parts/states.tsx";
import { counted } from "../../parts/wording.ts";
import { PAGE_SIZE } from "../controls/pager.tsx";
import { adjust, currentTable } from "../navigation/history.tsx";
import { ROOT } from "../navigation/root.ts";
import type { Route } from "../navigation/route.ts";
import { ALL_METHODS, Options } from "../ranking/options.tsx";
import { PagedRanking, pageOptions } from "../ranking/paged-ranking.tsx";
import { Results } from "../ranking/results.tsx";
import { Trust } from "../ranking/trust.tsx";
import { type NameReading, Readings } from "./readings.tsx";

type ListRanking = Ranking | CandidateRanking;

function listQuery<Answer>(route: Route, options: QueryOptions): Query<Answer> {
  const { release, format, ...rest } = options;
  const seeds = route.seeds.length > 0 ? route.seeds : undefined;
  const names = route.candidates.length > 0 ? route.candidates : undefined;
  // The user's other columns leave the browser only for a download, which is to hold them.
  const candidates = (format && currentTable()) || names;
  return query(ROOT, ["rankings"], { release, format }, { disease: route.disease, seeds, candidates, ...rest });
}

function readingsOf(ranking: ListRanking): { seeds: NameReading[]; candidates: NameReading[] } {
  return {
    seeds: (ranking.seeds ?? []).map((seed, index) => ({ ...seed, row: index + 1, mirna: seed.id })),
    candidates: "offset" in ranking ? [] : ranking.results.map((one) => ({ ...one, used: one.rank !== undefined })),
  };
}

/** Candidates come back whole, and are paged here. */
function RankedCandidates({ route, ranking }: { route: Route; ranking: CandidateRanking }): VNode {
  const { disease, method, sort, release } = ranking;
  const rows = ranking.results
    .filter(({ rank }) => rank !== undefined)
    // A result with a rank has every field of a ranked pair.
    .map((result) => ({ ...result, disease, key: String(result.row), name: result.mirna }) as Row);
  return (
    <Results
      route={route}
      ranking={ranking}
      rows={rows.slice((route.page - 1) * PAGE_SIZE, route.page * PAGE_SIZE)}
      total={rows.length}
      fullScore={bestScore(rows, method)}
      empty={rows.length > 0 ? `The list ends at ${rows.length}.` : "None of the names could be ranked."}
      download={(format) => listQuery(route, { method, sort, release: release.id, format })}
    />
  );
}

function Unused({ noun, readings }: { noun: string; readings: NameReading[] }): VNode | null {
  const unused = readings.filter(({ used }) => !used).length;
  if (unused === 0) return null;
  return (
    <p class="caution">
      {unused} of {counted(readings.length, noun)} could not be used. The reasons are under the ranking.
    </p>
  );
}

export function ListResults({ route }: { route: Route }): VNode {
  const { method, sort, release } = route;
  const whole = route.candidates.length > 0;
  const answer = useAnswer(listQuery<ListRanking>(route, whole ? { method, sort, release } : pageOptions(route)));
  const { value: ranking } = answer;
  const { seeds, candidates } = ranking ? readingsOf(ranking) : { seeds: [], candidates: [] };
  return (
    <>
      <section class="card" aria-label="Ranking">
        {ranking && (
          <div class="table-head">
            <h2>Ranked for {ranking.disease?.name ?? "your seeds"}</h2>
            <small>{ranking.basis.text}</small>
          </div>
        )}
        <Options
          route={route}
          methods={route.seeds.length > 0 ? ["merged", "midp"] : ALL_METHODS}
          filterable={!whole && route.disease !== undefined}
        />
        <Answered
          answer={answer}
          lines={8}
          correction={{ name: route.disease, onPick: ({ id }) => adjust({ disease: id }) }}
        >
          {(value) => (
            <>
              <Unused noun="candidate" readings={candidates} />
              <Unused noun="seed" readings={seeds} />
              {"offset" in value ? (
                <PagedRanking route={route} ranking={value} ask={(options) => listQuery(route, options)} />
              ) : (
                <RankedCandidates route={route} ranking={value} />
              )}
            </>
          )}
        </Answered>
      </section>
      {candidates.length > 0 && <Readings noun="candidate" readings={candidates} />}
      {seeds.length > 0 && <Readings noun="seed" readings={seeds} />}
      {ranking && <Trust ranking={ranking} pinned={release} />}
    </>
  );
}
