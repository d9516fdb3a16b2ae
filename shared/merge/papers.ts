import type { Reports } from "../network/network.ts";

/** Each paper's reports, oldest first. A disease's undated reports are one paper, so a long list swamps nothing. */
export function* papersOf({ disease, pmid }: Reports): Generator<Uint32Array> {
  const paperOf = (report: number): number => pmid[report] || -1 - disease[report];
  const order = pmid.map((_, report) => report).sort((a, b) => paperOf(a) - paperOf(b) || a - b);
  for (let start = 0, end = 1; start < order.length; end++) {
    if (end < order.length && paperOf(order[end]) === paperOf(order[start])) continue;
    yield order.subarray(start, end);
    start = end;
  }
}

/** Each report's share of its paper: a study of one pair says more about it than a screen of a hundred. */
export function creditsOf(reports: Reports): Float64Array {
  const credits = new Float64Array(reports.pmid.length);
  for (const paper of papersOf(reports)) for (const report of paper) credits[report] = 1 / paper.length;
  return credits;
}

/** A paper's weight falls by a factor of e while this share of all reports is published after it. */
const MEMORY = 0.5;
const UNDATED_AGE = 0.5;

/** The credits, with older papers counting less. Age is a place in the order of PMIDs, so no calendar is needed. */
export function recentCreditsOf(reports: Reports): Float64Array {
  const credits = new Float64Array(reports.pmid.length);
  const dated = reports.pmid.reduce((count, pmid) => count + Math.sign(pmid), 0);
  let newer = dated;
  for (const paper of papersOf(reports)) {
    const isDated = reports.pmid[paper[0]] > 0;
    if (isDated) newer -= paper.length;
    const weight = Math.exp(-(isDated ? newer / dated : UNDATED_AGE) / MEMORY);
    for (const report of paper) credits[report] = weight / paper.length;
  }
  return credits;
}
