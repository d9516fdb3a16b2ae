import type { Explanation } from "../../../shared/api/explanation.ts";
import type { Ranking, ReverseRanking } from "../../../shared/api/ranking.ts";

/** A request as plain data, so that two can be compared. With a body, it is a POST. */
export interface Query<Answer> {
  url: string;
  body?: string;
  /** Never set. It ties the request to the type of its answer. */
  answer?: Answer;
}

/** What a ranking is for: a disease, or for the reverse ranking a miRNA. */
export interface Subject {
  kind: "disease" | "mirna";
  name: string;
}

export type Options = Record<string, string | number | undefined>;

/** `root` is the address that the API's routes hang from. */
export function query<Answer>(root: string, path: string[], options: Options, body?: object): Query<Answer> {
  const url = new URL(`v1/${path.map(encodeURIComponent).join("/")}`, root);
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return { url: url.href, body: body && JSON.stringify(body) };
}

export function rankingQuery(root: string, { kind, name }: Subject, options: Options): Query<Ranking | ReverseRanking> {
  return query(root, kind === "disease" ? ["diseases", name, "mirnas"] : ["mirnas", name, "diseases"], options);
}

export function explanationQuery(root: string, disease: string, mirna: string, release: string): Query<Explanation> {
  return query(root, ["diseases", disease, "mirnas", mirna], { release });
}
