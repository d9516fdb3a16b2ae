import type { EvidenceFields } from "../api/evidence.ts";
import {
  type CandidateRanking,
  type RankedMirna,
  type Ranking,
  type ReverseRanking,
  SINGLE_METHODS,
} from "../api/ranking.ts";
import { type Columns, type Table, tableOf } from "./delimited.ts";

const PAIR_COLUMNS: Columns<Partial<EvidenceFields & Pick<RankedMirna, "score" | "specificity">>> = {
  score: (row) => row.score,
  specificity: (row) => row.specificity,
  known: (row) => row.known,
  evidence: (row) => row.evidence,
  evidence_term: ({ evidenceTerm: term }) => (term?.family ? `${term.family} in ${term.name}` : term?.name),
  papers: (row) => row.papers,
  pmids: (row) => row.pmids?.join(";"),
};

/** A table has no room for a heading, so each row says what it is and how far to trust it. */
function mirnaColumns({
  release,
  method,
  degraded,
  disease,
  basis,
  seeds,
}: Ranking | CandidateRanking): Columns<Partial<RankedMirna>> {
  return {
    mirna: (row) => row.mirna,
    ...PAIR_COLUMNS,
    ...(seeds && { seed: (row) => row.seed }),
    ...Object.fromEntries(
      SINGLE_METHODS.map((name) => [`rank_${name}`, (row: Partial<RankedMirna>) => row.ranks?.[name]]),
    ),
    disease_id: () => disease?.id,
    disease: () => disease?.name,
    method: () => method,
    basis: () => basis.kind,
    degraded: () => degraded.join(";"),
    dataset: () => release.dataset,
    release: () => release.id,
  };
}

export function rankingTable(ranking: Ranking): Table {
  return tableOf<RankedMirna>(ranking.results, { rank: (row) => row.rank, ...mirnaColumns(ranking) });
}

/** The user's columns follow ours. One that shares a name with ours gets the prefix `input_`. */
export function candidateTable(ranking: CandidateRanking): Table {
  const { results, columns = [], nameColumn } = ranking;
  const [header, ...rows] = tableOf<CandidateRanking["results"][number]>(results, {
    rank: (row) => row.rank,
    input: (row) => row.input,
    status: (row) => row.status,
    reason: (row) => row.reason,
    ...mirnaColumns(ranking),
  });
  // R's unnamed first column is already there as `input`.
  const kept = [...columns.keys()].filter((column) => column !== nameColumn || columns[column] !== "");
  const names = kept.map((column) => (header.includes(columns[column]) ? `input_${columns[column]}` : columns[column]));
  return [
    [...header, ...names],
    ...rows.map((row, place) => [...row, ...kept.map((column) => results[place].cells?.[column])]),
  ];
}

export function reverseTable({ results, mirna, release }: ReverseRanking): Table {
  return tableOf<ReverseRanking["results"][number]>(results, {
    rank: (row) => row.rank,
    disease_id: (row) => row.disease.id,
    disease: (row) => row.disease.name,
    ...PAIR_COLUMNS,
    mirna: () => mirna.id,
    dataset: () => release.dataset,
    release: () => release.id,
  });
}
