import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CandidateRanking, Ranking, ReverseRanking, SingleMethod } from "../../../../shared/api/ranking.ts";
import type { Named } from "../../../../shared/names/resolution.ts";
import { explanationQuery, type Query } from "../../api/queries.ts";
import { type Column, RankingTable } from "../../parts/ranking-table.tsx";
import { hasScore, type Row } from "../../parts/rows.ts";
import { Cautions, Message } from "../../parts/states.tsx";
import { Why } from "../../parts/why.tsx";
import { formatSigned, METHOD_NAMES } from "../../parts/wording.ts";
import { Downloads } from "../controls/downloads.tsx";
import { Pager } from "../controls/pager.tsx";
import { adjust, Link } from "../navigation/history.tsx";
import { ROOT } from "../navigation/root.ts";
import type { Route } from "../navigation/route.ts";
import { WhyFigure } from "../plots/why-figure.tsx";

const SPECIFICITY: Column = {
  heading: "Specificity",
  hint: "The log of the merged odds over popularity's. Above 0, more speaks for the pair than fame.",
  cell: (row) => (hasScore(row, "merged") ? formatSigned(row.specificity) : undefined),
};

function rankColumns(rows: Row[]): Column[] {
  const methods = new Set(rows.flatMap(({ ranks = {} }) => Object.keys(ranks) as SingleMethod[]));
  return [...methods].map((method) => ({
    heading: METHOD_NAMES[method],
    hint: `Its rank by ${METHOD_NAMES[method]} alone`,
    cell: ({ ranks }) => (ranks?.[method] === undefined ? undefined : `#${ranks[method]}`),
  }));
}

interface Props {
  route: Route;
  ranking: Ranking | ReverseRanking | CandidateRanking;
  /** The rows of the current page. */
  rows: Row[];
  total: number;
  fullScore: number;
  /** What to say when there are no rows. */
  empty: string;
  /** The whole list, from the release on show. */
  download(format: string): Query<unknown>;
}

export function Results({ route, ranking, rows, total, fullScore, empty, download }: Props): VNode {
  const { release, method, degraded } = ranking;
  const top = useRef<HTMLDivElement>(null);
  const reverse = "mirna" in ranking;
  const subject = (reverse ? ranking.mirna : ranking.disease)?.name ?? "seeds";

  const explain = (mirna: string, disease: Named): VNode => (
    <Why
      query={explanationQuery(ROOT, disease.id, mirna, release.id)}
      extra={(why) => (
        <>
          {route.view === "list" && (
            <small>This explains the pair in the release as a whole. Your own lists play no part in it.</small>
          )}
          <WhyFigure why={why} />
          <Link to={{ ...(reverse ? { disease: disease.id } : { mirna }), release: route.release }}>
            {reverse ? `Rank miRNAs for ${disease.name}` : `Rank diseases for ${mirna}`}
          </Link>
        </>
      )}
    />
  );

  function turnTo(page: number): void {
    adjust({ page, open: [] });
    if (top.current && top.current.getBoundingClientRect().top < 0) top.current.scrollIntoView();
  }

  return (
    <div ref={top}>
      <Cautions release={release} degraded={degraded} />
      {rows.length === 0 ? (
        <Message title="Nothing to list">
          <p>{empty}</p>
        </Message>
      ) : (
        <RankingTable
          label={`${reverse ? "Diseases" : "miRNAs"} ranked for ${subject}`}
          nameHeading={reverse ? "Disease" : "miRNA"}
          method={method}
          rows={rows}
          fullScore={fullScore}
          columns={[SPECIFICITY, ...rankColumns(rows)]}
          open={route.open}
          onToggle={(_, open) => adjust({ open }, { replace: true })}
          explain={explain}
        />
      )}
      {ranking.total > 0 && (
        <div class="table-foot">
          <Downloads name={[subject, method, release.id]} query={download} />
          <Pager label="Pages of the ranking" page={route.page} total={total} onPage={turnTo} />
        </div>
      )}
    </div>
  );
}
