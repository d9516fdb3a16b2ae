import type { KnownFilter, RankingMethod, Sort } from "../../../../shared/api/ranking.ts";
import type { Subject } from "../../api/queries.ts";

/** Everything that the explorer shows follows from this, and this from the address. */
export interface Route {
  view?: "list" | "release" | "embed";
  /** Typed text that may name a disease or a miRNA. */
  q?: string;
  disease?: string;
  mirna?: string;
  release?: string;
  method: RankingMethod;
  known: KnownFilter;
  sort: Sort;
  page: number;
  /** The keys of the open rows. */
  open: string[];
  /** The embedded widget's own settings. */
  limit?: string;
  theme?: string;
  link?: string;
  /** A user's lists may be unpublished, so they go in the fragment, which a browser sends to no server. */
  seeds: string[];
  candidates: string[];
}

const TEXT_FIELDS = ["q", "disease", "mirna", "release", "limit", "theme", "link"] as const;
const LIST_FIELDS = ["seeds", "candidates"] as const;

const DEFAULTS: Route = {
  method: "merged",
  known: "exclude",
  sort: "score",
  page: 1,
  open: [],
  seeds: [],
  candidates: [],
};

export function parseRoute({ search, hash }: Pick<URL, "search" | "hash">): Route {
  const query = new URLSearchParams(search);
  const fragment = new URLSearchParams(hash.slice(1));
  const choice = <const Value>(name: string, values: Value[]): Value | undefined =>
    values.find((value) => value === query.get(name));
  const page = Number(query.get("page"));
  const route: Route = {
    ...DEFAULTS,
    view: choice("view", ["list", "release", "embed"]),
    method: choice("method", ["midp", "midpe", "spm", "popularity"]) ?? DEFAULTS.method,
    known: choice("known", ["include", "only"]) ?? DEFAULTS.known,
    sort: choice("sort", ["specificity"]) ?? DEFAULTS.sort,
    page: Number.isInteger(page) && page > 0 ? page : DEFAULTS.page,
    open: query.getAll("open"),
  };
  for (const field of TEXT_FIELDS) route[field] = query.get(field) || undefined;
  if (route.release === "current") route.release = undefined;
  for (const field of LIST_FIELDS) route[field] = fragment.getAll(field);
  return route;
}

/** The shortest address for a route: defaults are left out. */
export function hrefOf(route: Partial<Route>): string {
  const query = new URLSearchParams();
  const fragment = new URLSearchParams();
  for (const field of ["view", ...TEXT_FIELDS, "method", "known", "sort", "page"] as const) {
    const value = route[field];
    if (value && value !== DEFAULTS[field]) query.set(field, String(value));
  }
  for (const key of route.open ?? []) query.append("open", key);
  for (const field of LIST_FIELDS) for (const name of route[field] ?? []) fragment.append(field, name);
  const search = String(query).replaceAll("%3A", ":");
  return `/${search && `?${search}`}${fragment.size > 0 ? `#${fragment}` : ""}`;
}

export function subjectOf({ disease, mirna }: Route): Subject | undefined {
  if (disease) return { kind: "disease", name: disease };
  return mirna ? { kind: "mirna", name: mirna } : undefined;
}
