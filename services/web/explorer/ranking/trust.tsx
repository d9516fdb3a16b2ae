import type { VNode } from "preact";
import type { CandidateRanking, Ranking, ReverseRanking } from "../../../../shared/api/ranking.ts";
import { hiddenNote, MEANING, trackRecordNote } from "../../parts/notes.ts";
import { Card } from "../controls/card.tsx";
import { Link } from "../navigation/history.tsx";

interface Props {
  ranking: Ranking | ReverseRanking | CandidateRanking;
  /** The release that the address pins, if any. */
  pinned?: string;
}

export function Trust({ ranking, pinned }: Props): VNode {
  const { release, method } = ranking;
  const overlap = "popularityOverlap" in ranking && method !== "popularity" ? ranking.popularityOverlap : undefined;
  const hidden = "hidden" in ranking && hiddenNote(ranking);
  return (
    <Card title="How far to trust it">
      <p>{trackRecordNote(ranking)}</p>
      {overlap && overlap.top > 0 && (
        <p>
          It shares {overlap.shared} of its top {overlap.top} with a list that only counts each miRNA's known diseases.
        </p>
      )}
      {hidden && <p>{hidden}</p>}
      <p>{MEANING}</p>
      <small>{release.credit}</small>
      <small>
        Release <Link to={{ view: "release", release: pinned }}>{release.id}</Link> ({release.dataset})
      </small>
    </Card>
  );
}
