import type { Resolved, Search } from "../api/names.ts";
import type { SimilarDiseases, SimilarMirnas } from "../api/neighbours.ts";
import type { ReleaseList } from "../api/release.ts";
import type { Named } from "../names/resolution.ts";
import { type Cell, type Table, tableOf } from "./delimited.ts";

const idsOf = (options?: Named[]): Cell => options?.map(({ id }) => id).join(";");

export function resolvedTable({ mirnas = [], diseases = [] }: Resolved): Table {
  const rows = [
    ...mirnas.map((reading) => ({ kind: "mirna", ...reading })),
    ...diseases.map((reading) => ({ kind: "disease", ...reading })),
  ];
  return tableOf(rows, {
    kind: (row) => row.kind,
    input: (row) => row.input,
    status: (row) => row.status,
    id: (row) => row.id,
    name: (row) => row.name,
    via: (row) => row.via,
    pairs: (row) => row.pairs,
    candidates: (row) => idsOf(row.candidates),
    suggestions: (row) => idsOf(row.suggestions),
  });
}

export function searchTable({ results }: Search): Table {
  return tableOf(results, {
    kind: (row) => row.kind,
    id: (row) => row.id,
    name: (row) => row.name,
    term: (row) => row.term,
    pairs: (row) => row.pairs,
  });
}

export function neighbourTable(list: SimilarDiseases | SimilarMirnas): Table {
  type Row = Omit<SimilarDiseases["results"][number], "parts"> & { parts: Record<string, number | undefined> };
  const parts = "weights" in list ? ["misim", "targets", "family", "cluster"] : ["semantic", "genes"];
  return tableOf<Row>(list.results, {
    rank: (row) => row.rank,
    id: (row) => row.id,
    name: (row) => row.name,
    similarity: (row) => row.similarity,
    ...Object.fromEntries(parts.map((part) => [part, (row: Row) => row.parts[part]])),
    pairs: (row) => row.pairs,
    shared_pairs: (row) => row.sharedPairs,
  });
}

export function releaseTable({ results }: ReleaseList): Table {
  return tableOf(results, {
    id: (row) => row.id,
    current: (row) => row.current,
    stored_at: (row) => row.storedAt,
    dataset: (row) => row.dataset,
    mirnas: (row) => row.mirnas,
    diseases: (row) => row.diseases,
    pairs: (row) => row.pairs,
    newest_pmid: (row) => row.newestPmid,
    problem: (row) => row.problem,
  });
}
