import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Message } from "../../parts/states.tsx";
import { ListForm } from "../list/list-form.tsx";
import { ListResults } from "../list/list-results.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { hrefOf, type Route } from "../navigation/route.ts";

export function ListPage({ route }: { route: Route }): VNode {
  const { disease, seeds, candidates } = route;
  const results = useRef<HTMLDivElement>(null);

  function showResults(): void {
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <PageTitle title="Rank your own list">
        <p>The server does not keep your lists. This page's address holds their names, so share it with care.</p>
      </PageTitle>
      <div class="with-form">
        <ListForm route={route} onSubmitted={showResults} />
        <div ref={results} class="stack" tabIndex={-1}>
          {seeds.length + candidates.length > 0 ? (
            <ListResults key={hrefOf({ disease, seeds, candidates })} route={route} />
          ) : (
            <div class="card">
              <Message title="Your ranking will appear here">
                <p>
                  Give candidates to have them ordered for a disease, or seeds to find miRNAs like your own hits. Text,
                  CSV, TSV and Excel files all work, with hairpin or mature miRNA names.
                </p>
              </Message>
            </div>
          )}
        </div>
      </div>
    </>
  );
}
