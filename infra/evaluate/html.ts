import { html, raw } from "hono/html";
import { COLOURS, plotCurves } from "./plots.ts";
import type { Report, Section } from "./report.ts";
import { describeSetting } from "./sweep.ts";
import { datasetLine, figure, LEGEND, scopeOf, type Table, tablesOf, titleOf } from "./tables.ts";

type Html = ReturnType<typeof html>;

const STYLE = `
  body { font: 15px/1.5 system-ui, sans-serif; color: #1c2530; background: #fff; max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
  h1 { font-size: 1.6rem; margin-bottom: 0 }
  h2 { font-size: 1.2rem; margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid #d5dae0 }
  .caution { background: #fff7e6; border-left: 3px solid #e69f00; padding: .4rem .8rem }
  .scroll { overflow-x: auto; margin: 1.5rem 0 }
  table { border-collapse: collapse; width: 100%; font-size: 14px; font-variant-numeric: tabular-nums }
  caption, figcaption, summary { text-align: left; font-weight: 600 }
  th, td { text-align: left; padding: .25rem 1.5rem .25rem 0; border-bottom: 1px solid #e8ebef; white-space: nowrap }
  thead th { color: #55606e; font-weight: 500 }
  tbody th { font-weight: 500 }
  .plots, .key { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin: 1rem 0; padding: 0; list-style: none }
  .key span { display: inline-block; width: 1.4rem; margin-right: .4rem; vertical-align: middle; border-top: 3px solid }
  figure { margin: 0 }
  details { margin: .75rem 0 }
  summary { cursor: pointer }
`;

function tableHtml({ caption, head, rows }: Table): Html {
  const rowHtml = ([label, ...cells]: string[]): Html =>
    html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`<div class="scroll" tabindex="0"><table>
    <caption>${caption}</caption>
    <thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${rows.map(rowHtml)}</tbody>
  </table></div>`;
}

async function curvesHtml({ methods }: Section["runs"][number]): Promise<Awaited<Html>> {
  const key = methods.map(({ method }) => {
    const line = `border-top-color: ${COLOURS[method]}; border-top-style: ${method === "popularity" ? "dashed" : "solid"}`;
    return html`<li><span style="${line}"></span>${method}</li>`;
  });
  const figures = (await plotCurves(methods)).map(
    ({ title, svg }) => html`<figure><figcaption>${title}</figcaption>${raw(svg)}</figure>`,
  );
  return html`<div class="plots">${figures}</div><ul class="key">${key}</ul>`;
}

function diseasesHtml({ diseases }: Section, { methods }: Section["runs"][number]): Html {
  const order = [...diseases.keys()].sort((a, b) => diseases[b].heldOutPairs - diseases[a].heldOutPairs);
  const table = tableHtml({
    caption: "AUC",
    head: ["Disease", "Pairs to find", ...methods.map(({ method }) => method)],
    rows: order.map((at) => [
      diseases[at].name,
      String(diseases[at].heldOutPairs),
      ...methods.map(({ byDisease }) => figure(byDisease.auc[at])),
    ]),
  });
  return html`<details><summary>Each disease</summary>${table}</details>`;
}

function sectionHtml(section: Section): Html {
  const { runs, cautions } = section;
  const tables = tablesOf(section).map(tableHtml);
  const swept = (run: Section["runs"][number]): Html =>
    html`<details><summary>${describeSetting(run.setting)}</summary>${curvesHtml(run)}${diseasesHtml(section, run)}</details>`;
  return html`<section>
    <h2>${titleOf(section)}</h2>
    <p>${scopeOf(section)}</p>
    ${cautions.map((caution) => html`<p class="caution">${caution}</p>`)}
    ${runs.length === 1 ? [curvesHtml(runs[0]), tables, diseasesHtml(section, runs[0])] : [tables, runs.map(swept)]}
  </section>`;
}

/** One file that loads nothing and runs nothing. */
export async function htmlReport({ dataset, seed, protocols }: Report): Promise<string> {
  const { setting, parameters } = protocols[0].runs[0];
  const fixed = Object.fromEntries(Object.entries(parameters).filter(([name]) => !(name in setting)));
  const sources = tableHtml({
    caption: "Sources",
    head: ["File", "Role", "Terms", "SHA-256"],
    rows: dataset.sources.map(({ file, role, terms = "", sha256 }) => [file, role, terms, `${sha256.slice(0, 16)}…`]),
  });
  const page = await html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>mirlink evaluation of ${dataset.name}</title>
  <style>${raw(STYLE)}</style>
</head>
<body><main>
  <h1>How well the rankings find held-out pairs</h1>
  <p>${datasetLine(dataset)}</p>
  ${dataset.notice && html`<p class="caution">${dataset.notice}</p>`}
  ${protocols.map(sectionHtml)}
  <h2>How to read this</h2>
  <ul>${LEGEND.map((line) => html`<li>${line}</li>`)}</ul>
  <p>Settings: seed=${seed} ${describeSetting(fixed)}</p>
  ${sources}
</main></body>
</html>
`;
  return page.toString();
}
