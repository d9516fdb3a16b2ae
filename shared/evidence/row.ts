import { EVIDENCE_KINDS, type EvidenceFields, type EvidenceKind, type EvidenceTerm } from "../api/evidence.ts";
import { firstPlaceWhere } from "../order.ts";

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
  /** The entries that have a finding, ascending. Most have none, so the other arrays follow this one. */
  entries: Uint32Array;
  /** Indexes into `terms`. */
  term: Uint32Array;
  terms: EvidenceTerm[];
  /** Finding f's papers are `pmids` from `start[f]` up to `start[f + 1]`. */
  start: Uint32Array;
  pmids: Uint32Array;
}

export function packEvidence(byEntry: (Finding | undefined)[]): EvidenceRow {
  const findings = byEntry.filter((finding) => finding !== undefined);
  const terms = new Map<string, { place: number; term: EvidenceTerm }>();
  const kinds = new Uint8Array(byEntry.length).fill(EVIDENCE_KINDS.indexOf("none"));
  const [entries, term] = [new Uint32Array(findings.length), new Uint32Array(findings.length)];
  const start = new Uint32Array(findings.length + 1);
  const pmids = new Uint32Array(findings.reduce((sum, finding) => sum + finding.pmids.length, 0));
  let at = 0;
  byEntry.forEach((finding, entry) => {
    if (!finding) return;
    const key = `${finding.term.id} ${finding.term.family ?? ""}`;
    const listed = terms.get(key) ?? { place: terms.size, term: finding.term };
    terms.set(key, listed);
    kinds[entry] = EVIDENCE_KINDS.indexOf(finding.kind);
    entries[at] = entry;
    term[at] = listed.place;
    pmids.set(finding.pmids, start[at]);
    start[at + 1] = start[at] + finding.pmids.length;
    at++;
  });
  return { kinds, entries, term, terms: [...terms.values()].map((listed) => listed.term), start, pmids };
}

export const kindAt = (row: EvidenceRow, entry: number): EvidenceKind => EVIDENCE_KINDS[row.kinds[entry]];

/** The entries that are reported for this very disease, or miRNA, ascending. */
export function knownEntries(row: EvidenceRow): number[] {
  const known: number[] = [];
  for (let at = 0; at < row.entries.length; at++) {
    if (kindAt(row, row.entries[at]) === "direct") known.push(row.entries[at]);
  }
  return known;
}

/** For an entry that has a finding. */
const findingAt = ({ entries }: EvidenceRow, entry: number): number =>
  firstPlaceWhere(entries.length, (at) => entries[at] >= entry);

export function papersAt(row: EvidenceRow, entry: number): number {
  if (kindAt(row, entry) === "none") return 0;
  const at = findingAt(row, entry);
  return row.start[at + 1] - row.start[at];
}

export function evidenceAt(row: EvidenceRow, entry: number): EvidenceFields {
  const evidence = kindAt(row, entry);
  if (evidence === "none") return { known: false, evidence, evidenceTerm: undefined, papers: 0, pmids: [] };
  const at = findingAt(row, entry);
  const pmids = Array.from(row.pmids.subarray(row.start[at], row.start[at + 1]));
  return { known: evidence === "direct", evidence, evidenceTerm: row.terms[row.term[at]], papers: pmids.length, pmids };
}
