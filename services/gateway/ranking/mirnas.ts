import type { Ranking } from "../../../shared/api/ranking.ts";
import type { RankingOptions } from "../../../shared/api/requests.ts";
import { type TrackRecord, trackRecordLine } from "../../../shared/merge/track-record.ts";
import type { Scope } from "../scope.ts";
import { MirnaList } from "./list.ts";
import { ranksAmong, select } from "./order.ts";
import { type Scored, type Start, scoreMirnas } from "./scores.ts";

const OVERLAP_TOP = 10;

/** The backtest scored the default list of a disease with pairs, with every service up, and speaks for no other. */
function trackRecordFor(
  record: TrackRecord | undefined,
  { head, catalogue }: Scored,
  { known, sort }: RankingOptions,
): Ranking["trackRecord"] {
  const { method, degraded, basis, seeds } = head;
  const tested = (method === "merged" && degraded.length === 0) || (method === "popularity" && sort === "score");
  const line = tested && known === "exclude" && !seeds && trackRecordLine(record, basis.knownMirnas);
  if (!line) return undefined;
  const { cutPmid, diseases, minKnown, maxKnown, hits } = line;
  const [first] = hits;
  const found = method === "popularity" ? first.popularity : sort === "score" ? first.merged : first.specificity;
  const size =
    maxKnown >= catalogue.mirnas.length ? `${minKnown} or more` : [...new Set([minKnown, maxKnown])].join(" to ");
  const text =
    `In a backtest on ${diseases} diseases with ${size} known miRNAs, an average ${found.toFixed(1)} of the top ` +
    `${first.top} were reported after PMID ${cutPmid}` +
    (method === "popularity" ? "." : `, against ${first.popularity.toFixed(1)} for popularity.`);
  return { ...line, text };
}

function popularityOverlap({ query }: Scored, members: number[], top: number[]): Ranking["popularityOverlap"] {
  const ranks = query.scores.popularity ? ranksAmong(members, query.scores.popularity, top) : [];
  return { top: top.length, shared: ranks.filter((rank) => rank <= OVERLAP_TOP).length };
}

export async function rankMirnas(scope: Scope, start: Start, options: RankingOptions): Promise<Ranking> {
  const { method, known, sort, limit, offset } = options;
  const scored = await scoreMirnas(scope, start, method);
  const { members, hidden } = select(scored.evidence, known, scored.seeds);
  const list = new MirnaList(scored, members, sort);
  const order = list.first(Math.max(offset + limit, OVERLAP_TOP));
  return {
    ...scored.head,
    sort,
    known,
    total: members.length,
    offset,
    hidden,
    trackRecord: trackRecordFor(scope.release.manifest.trackRecord, scored, options),
    popularityOverlap: popularityOverlap(scored, members, order.slice(0, OVERLAP_TOP)),
    results: list.entries(order.slice(offset, offset + limit), offset),
  };
}
