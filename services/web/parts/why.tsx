import type { ComponentChildren, VNode } from "preact";
import type { EvidenceKind } from "../../../shared/api/evidence.ts";
import type { Explanation } from "../../../shared/api/explanation.ts";
import type { RankingMethod } from "../../../shared/api/ranking.ts";
import type { Query } from "../api/queries.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Citations, PaperLinks, ShortList } from "./papers.tsx";
import { Answered, Cautions } from "./states.tsx";
import { formatCount, formatShare, formatSigned, METHOD_NAMES } from "./wording.ts";

const FIRST_REASONS = 4;

const RELATIONS: Partial<Record<EvidenceKind, string>> = { narrower: "a subtype", broader: "a broader disease" };

function Part({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    <div class="part">
      <p class="part-title">
        <strong>{title}</strong> <small>{hint}</small>
      </p>
      {children}
    </div>
  );
}

function Reason({ name, figure, children }: { name: string; figure: string; children?: ComponentChildren }): VNode {
  return (
    <li class="reason">
      <span>
        {name} {children}
      </span>
      <span>{figure}</span>
    </li>
  );
}

function Reasons({ why }: { why: Explanation }): VNode {
  const { mirna, terms, seeds, similarDiseases } = why;
  const entries = [...mirna.products, ...mirna.accessions.map((accession) => ({ name: "hairpin", accession }))];
  return (
    <div class="parts">
      {terms.length > 0 && (
        <Part title="What moves the merged score" hint="log odds over the average miRNA">
          <ShortList items={terms} plural="terms" first={FIRST_REASONS + 1}>
            {({ description, logOdds }) => <Reason name={description} figure={formatSigned(logOdds)} />}
          </ShortList>
        </Part>
      )}
      {entries.length > 0 && (
        <Part title="miRBase entries" hint="scores ignore the arm; an assay does not">
          <ul>
            {entries.map(({ name, accession = "" }) => (
              <Reason key={name + accession} name={name} figure={accession} />
            ))}
          </ul>
        </Part>
      )}
      {/* A known miRNA's MIDP score is mostly its own doing. */}
      {seeds.length > 0 && !why.known && (
        <Part title="Known miRNAs behind it" hint="share of its MIDP score">
          <ShortList items={seeds} plural="miRNAs" first={FIRST_REASONS}>
            {({ mirna, share, citations, papers }) => (
              <Reason name={mirna} figure={formatShare(share)}>
                <PaperLinks citations={citations} papers={papers} />
              </Reason>
            )}
          </ShortList>
        </Part>
      )}
      {similarDiseases.length > 0 && (
        <Part title="Similar diseases that have it" hint="similarity, 0 to 1">
          <ShortList items={similarDiseases} plural="diseases" first={FIRST_REASONS}>
            {({ name, similarity, citations, papers }) => (
              <Reason name={name} figure={similarity.toFixed(2)}>
                <PaperLinks citations={citations} papers={papers} />
              </Reason>
            )}
          </ShortList>
        </Part>
      )}
    </div>
  );
}

function ranksNote({ rank, ranks, total, known, specificity }: Explanation): string {
  const each = Object.entries({ merged: rank, ...ranks }).map(
    ([method, place]) => `${METHOD_NAMES[method as RankingMethod]}\u00a0#${place}`,
  );
  const places = `Among ${formatCount(total)} miRNAs for this disease: ${each.join(", ")}.`;
  return known ? places : `${places} Specificity ${formatSigned(specificity)}.`;
}

function Reports({ reports }: Pick<Explanation, "reports">): VNode {
  return (
    <ShortList items={reports} plural="groups of papers" first={2}>
      {({ evidence, term, citations }) => (
        <li>
          <Part title={`Published for ${term.name}`} hint={term.family ? `as ${term.family}` : RELATIONS[evidence]}>
            <Citations citations={citations} />
          </Part>
        </li>
      )}
    </ShortList>
  );
}

interface Props {
  query: Query<Explanation>;
  /** What to put between the summary and the reasons. */
  extra?(why: Explanation): ComponentChildren;
}

export function Why({ query, extra }: Props): VNode {
  return (
    <Answered answer={useAnswer(query)} lines={4}>
      {(why) => (
        <div class="why">
          <Cautions degraded={why.degraded} />
          <div>
            <p>{why.summary}</p>
            <small>{ranksNote(why)}</small>
          </div>
          {extra?.(why)}
          {why.reports.length > 0 && (
            <div class="reports">
              <Reports reports={why.reports} />
            </div>
          )}
          <Reasons why={why} />
        </div>
      )}
    </Answered>
  );
}
