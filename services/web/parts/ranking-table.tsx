import { type ComponentChildren, Fragment, type VNode } from "preact";
import type { RankingMethod } from "../../../shared/api/ranking.ts";
import type { Named } from "../../../shared/names/resolution.ts";
import { Mark } from "./mark.tsx";
import { hasScore, type Row } from "./rows.ts";
import { counted, formatScore } from "./wording.ts";

/** A column of figures, which a narrow table leaves out. */
export interface Column {
  heading: string;
  hint: string;
  cell(row: Row): string | undefined;
}

interface Props {
  label: string;
  nameHeading: string;
  method: RankingMethod;
  rows: Row[];
  /** The score that fills a bar. */
  fullScore: number;
  columns?: Column[];
  /** The keys of the open rows. */
  open: string[];
  onToggle(row: Row, open: string[]): void;
  link?(row: Row): string | undefined;
  explain(mirna: string, disease: Named): ComponentChildren;
}

function Score({ row, method, fullScore }: { row: Row } & Pick<Props, "method" | "fullScore">): VNode {
  if (!hasScore(row, method))
    return <small>{row.known && row.papers ? counted(row.papers, "paper") : "no score"}</small>;
  const share = row.score > 0 ? Math.min(1, row.score / fullScore) : 0;
  return (
    <span class="score">
      <span class="bar">
        <span style={{ width: `${share * 100}%` }} />
      </span>
      {formatScore(row.score)}
    </span>
  );
}

export function RankingTable(props: Props): VNode {
  const { label, nameHeading, method, rows, fullScore, columns = [], open, onToggle, link, explain } = props;
  const explainable = rows.some(({ disease }) => disease);

  function toggle(row: Row, event: MouseEvent): void {
    const target = event.target as Element;
    // A click that follows a link, or ends a selection of the name, has done its job.
    if (target.closest("a") || (!target.closest("button") && String(getSelection()))) return;
    onToggle(row, open.includes(row.key) ? open.filter((key) => key !== row.key) : [...open, row.key]);
  }

  return (
    <table class="ranking" aria-label={label}>
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th>{nameHeading}</th>
          <th class="status">Status</th>
          <th title="A full bar is the list's best score">Score</th>
          {columns.map(({ heading, hint }) => (
            <th key={heading} class="figure" title={hint}>
              {heading}
            </th>
          ))}
          {explainable && <th class="toggle">Why</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { key, name, mirna, disease } = row;
          const isOpen = open.includes(key);
          const href = link?.(row);
          const mark = <Mark evidence={row.evidence} evidenceTerm={row.evidenceTerm} seed={row.seed} />;
          return (
            <Fragment key={key}>
              {/* The button's clicks, by mouse or key, bubble to the row. */}
              <tr class={isOpen ? "pair open" : "pair"} onClick={disease && ((event) => toggle(row, event))}>
                <td class="rank">{row.rank}</td>
                <th scope="row">
                  <span class="name">{href ? <a href={href}>{name}</a> : name}</span>
                  {row.input !== undefined && row.input !== name && <small class="input">from {row.input}</small>}
                  <span class="narrow-status">{mark}</span>
                </th>
                <td class="status">{mark}</td>
                <td>
                  <Score row={row} method={method} fullScore={fullScore} />
                </td>
                {columns.map(({ heading, cell }) => (
                  <td key={heading} class="figure">
                    {cell(row) ?? "–"}
                  </td>
                ))}
                {disease && (
                  <td class="toggle">
                    <button type="button" aria-label={`Why ${name}`} aria-expanded={isOpen} />
                  </td>
                )}
              </tr>
              {isOpen && disease && (
                <tr class="opened">
                  <td colSpan={5 + columns.length}>{explain(mirna, disease)}</td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
