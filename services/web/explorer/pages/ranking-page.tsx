import type { VNode } from "preact";
import { type Options as QueryOptions, rankingQuery, type Subject } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { useDisplayName } from "../../api/use-display-name.ts";
import { Answered } from "../../parts/states.tsx";
import { counted } from "../../parts/wording.ts";
import { adjust, Link } from "../navigation/history.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { ROOT } from "../navigation/root.ts";
import type { Route } from "../navigation/route.ts";
import { Neighbours } from "../ranking/neighbours.tsx";
import { ALL_METHODS, Options } from "../ranking/options.tsx";
import { PagedRanking, pageOptions } from "../ranking/paged-ranking.tsx";
import { Trust } from "../ranking/trust.tsx";

export function RankingPage({ route: asked, subject }: { route: Route; subject: Subject }): VNode {
  const { kind } = subject;
  const route: Route = kind === "mirna" ? { ...asked, method: "merged" } : asked;
  const { method, known, release } = route;
  const ask = (options: QueryOptions): ReturnType<typeof rankingQuery> => rankingQuery(ROOT, subject, options);
  const answer = useAnswer(ask(pageOptions(route)));
  const { value: ranking, failure } = answer;
  const nameless = failure?.code.endsWith("-name");
  const fallbackName = useDisplayName(ROOT, failure?.code === "cannot-rank" ? subject : undefined, release);
  const named = ranking && ("mirna" in ranking ? ranking.mirna : ranking.disease);
  const what = kind === "disease" ? "miRNAs ranked for" : "Diseases ranked for";

  return (
    <>
      <div class="page-head">
        <PageTitle title={named?.name ?? fallbackName ?? subject.name} kicker={what}>
          {ranking && (
            <p>
              {kind === "disease" && <span class="identifier">{named?.id}</span>}
              {"mirna" in ranking
                ? `It is known for ${counted(ranking.knownDiseases, "disease")}.`
                : ranking.basis.text}
            </p>
          )}
        </PageTitle>
        {!nameless && (
          <div class="actions">
            {kind === "disease" && (
              <Link class="button" to={{ view: "list", disease: subject.name, release }}>
                Rank your list
              </Link>
            )}
            <Link class="button" to={{ view: "embed", [kind]: subject.name, method, known, release }}>
              Embed this
            </Link>
          </div>
        )}
      </div>
      <div class="with-aside">
        <section class="card" aria-label="Ranking">
          {!nameless && <Options route={route} methods={kind === "disease" ? ALL_METHODS : ["merged"]} />}
          <Answered
            answer={answer}
            lines={14}
            correction={{ name: subject.name, onPick: ({ id }) => adjust({ [kind]: id }) }}
          >
            {(value) => <PagedRanking route={route} ranking={value} ask={ask} />}
          </Answered>
        </section>
        {ranking && (
          <div class="stack">
            <Trust ranking={ranking} pinned={release} />
            <Neighbours subject={subject} release={ranking.release.id} pinned={release} />
          </div>
        )}
      </div>
    </>
  );
}
