import type { Citation } from "./evidence.ts";

/** Papers cited for each seed and each similar disease. A pair's own evidence is cited in full. */
export const CITATIONS_PER_REASON = 5;

export const pubmedUrl = (pmid: number): string => `https://pubmed.ncbi.nlm.nih.gov/${pmid}/`;

/** A PMID of 0 stands for a row that gave none. */
export const citationOf = (pmid: number): Citation => (pmid > 0 ? { pmid, url: pubmedUrl(pmid) } : {});

export function supportOf(newestFirst: number[]): { papers: number; citations: Citation[] } {
  return { papers: newestFirst.length, citations: newestFirst.slice(0, CITATIONS_PER_REASON).map(citationOf) };
}
