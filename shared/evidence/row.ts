import { EVIDENCE_KINDS, type EvidenceFields, type EvidenceKind, type EvidenceTerm } from "../api/evidence.ts";

/** What is published about one pair, under one term. */
export interface Finding {
  kind: Exclude<EvidenceKind, "none">;
  term: EvidenceTerm;
  /** Newest first. */
  pmids: number[];
}

/** The strongest finding for each entry of a list, packed so that it crosses between workers without parsing. */
export interface EvidenceRow {
  /** Indexes into `EVIDENCE_KINDS`. */
  kinds: Uint8Array;
  /** Indexes into `terms`. */
  term: Uint32Array;
  terms: EvidenceTerm[];
  /** Entry e's papers are `pmids` from `start[e]` up to `start[e + 1]`. */
  start: Uint32Array;
  pmids: Uint32Array;
}

export function packEvidence(findings: (Finding | undefined)[]): EvidenceRow {
  const terms = new Map<string, { place: number; term: EvidenceTerm }>();
  const term = new Uint32Array(findings.length);
  const start = new Uint32Array(findings.length + 1);
  findings.forEach((finding, entry) => {
    start[entry + 1] = start[entry] + (finding?.pmids.length ?? 0);
    if (!finding) return;
    const key = `${finding.term.id} ${finding.term.family ?? ""}`;
    const listed = terms.get(key) ?? { place: terms.size, term: finding.term };
    terms.set(key, listed);
    term[entry] = listed.place;
  });
  return {
    kinds: Uint8Array.from(findings, (finding) => EVIDENCE_KINDS.indexOf(finding?.kind ?? "none")),
    term,
    terms: [...terms.values()].map((listed) => listed.term),
    start,
    pmids: Uint32Array.from(findings.flatMap((finding) => finding?.pmids ?? [])),
  };
}

export const kindAt = (row: EvidenceRow, entry: number): EvidenceKind => EVIDENCE_KINDS[row.kinds[entry]];

export const papersAt = ({ start }: EvidenceRow, entry: number): number => start[entry + 1] - start[entry];

export function evidenceAt(row: EvidenceRow, entry: number): EvidenceFields {
  const evidence = kindAt(row, entry);
  return {
    known: evidence === "direct",
    evidence,
    evidenceTerm: evidence === "none" ? undefined : row.terms[row.term[entry]],
    papers: papersAt(row, entry),
    pmids: Array.from(row.pmids.subarray(row.start[entry], row.start[entry + 1])),
  };
}
