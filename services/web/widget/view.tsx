import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ranking, ReverseRanking } from "../../../shared/api/ranking.ts";
import type { Named } from "../../../shared/names/resolution.ts";
import { explanationQuery, rankingQuery, type Subject } from "../api/queries.ts";
import { useAnswer } from "../api/use-answer.ts";
import { emptyNote, hiddenNote, MEANING, trackRecordNote } from "../parts/notes.ts";
import { RankingTable } from "../parts/ranking-table.tsx";
import { bestScore, type Row, rowsOf } from "../parts/rows.ts";
import { Answered, Cautions, Message } from "../parts/states.tsx";
import { Why } from "../parts/why.tsx";
import { counted, formatCount, METHOD_NAMES } from "../parts/wording.ts";
import type { Attributes } from "./attributes.ts";
import { linkFrom } from "./link-template.ts";

const DEFAULT_LIMIT = 10;

interface Props {
  root: string;
  attributes: Attributes;
  onPick(kind: Subject["kind"], choice: Named): void;
  onSelect(row: Row, release: string): void;
}

function Results({ ranking, root, attributes, onSelect }: Props & { ranking: Ranking | ReverseRanking }): VNode {
  const { release, method, degraded, total, known } = ranking;
  const [open, setOpen] = useState<string[]>([]);
  const rows = rowsOf(ranking);
  const template = attributes["link-template"];
  const reverse = "mirna" in ranking;
  const subject = reverse ? ranking.mirna : ranking.disease;
  const title = `${reverse ? "Diseases" : "miRNAs"} ranked for ${subject?.name}`;
  const explorer = new URL(root);
  explorer.search = String(
    new URLSearchParams({ [reverse ? "mirna" : "disease"]: subject?.id ?? "", method, known, release: release.id }),
  );
  return (
    <>
      <div class="head">
        <strong>{title}</strong>
        <small>
          {total > 0 && `${METHOD_NAMES[method]} ranking, top ${rows.length} of ${formatCount(total)}. `}
          {reverse ? `It is known for ${counted(ranking.knownDiseases, "disease")}.` : ranking.basis.text}{" "}
          {hiddenNote(ranking)}
        </small>
      </div>
      <Cautions release={release} degraded={degraded} />
      {rows.length === 0 ? (
        <Message title="Nothing to list">
          <p>{emptyNote(ranking)}</p>
        </Message>
      ) : (
        <RankingTable
          label={title}
          nameHeading={reverse ? "Disease" : "miRNA"}
          method={method}
          rows={rows}
          fullScore={bestScore(rows, method)}
          open={open}
          onToggle={(row, keys) => {
            setOpen(keys);
            if (keys.includes(row.key)) onSelect(row, release.id);
          }}
          link={(row) => template && linkFrom(template, row, document.baseURI)}
          explain={(mirna, disease) => <Why query={explanationQuery(root, disease.id, mirna, release.id)} />}
        />
      )}
      <div class="foot">
        <p>
          {trackRecordNote(ranking)} {MEANING}
        </p>
        <p>{release.credit}</p>
        <p>
          Release {release.id} ({release.dataset}).{" "}
          <a href={explorer.href} target="_blank" rel="noreferrer">
            Open in mirlink
          </a>
        </p>
      </div>
    </>
  );
}

export function Widget(props: Props): VNode {
  const { disease, mirna, method, limit = DEFAULT_LIMIT, known, release, theme } = props.attributes;
  const kind = disease ? "disease" : "mirna";
  const name = disease && mirna ? undefined : (disease ?? mirna);
  const query = name ? rankingQuery(props.root, { kind, name }, { method, limit, known, release }) : undefined;
  const answer = useAnswer(query);
  return (
    <div class="mirlink" lang="en" data-theme={theme}>
      {query ? (
        <Answered
          // While it loads, the old ranking must not pass for the one that the page now asks for.
          answer={answer.loading ? { ...answer, value: undefined } : answer}
          lines={Math.min(Number(limit) || DEFAULT_LIMIT, 2 * DEFAULT_LIMIT) + 3}
          correction={{ name, onPick: (choice) => props.onPick(kind, choice) }}
        >
          {(ranking) => <Results {...props} ranking={ranking} />}
        </Answered>
      ) : (
        <Message title="Nothing to rank">
          <p>Set either the disease or the mirna attribute.</p>
        </Message>
      )}
    </div>
  );
}
