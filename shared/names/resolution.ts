export interface Named {
  id: string;
  name: string;
}

/** What a name means. A wrong match is worse than none, so a near miss is only ever suggested. */
export type Resolution =
  | { status: "matched"; id: string; name: string /** The rule that matched. */; via: string }
  | { status: "ambiguous"; candidates: Named[] }
  | { status: "withdrawn" }
  | { status: "unknown" };

export interface SearchHit extends Named {
  /** The synonym that the query matched, which may be the name itself. */
  term: string;
}

/** The names of one kind of node. Source files, queries and lists all go through the same rules. */
export interface Names {
  resolve(input: string): Resolution;
  /** Near misses, best first. Far slower than `resolve`. */
  suggest(input: string, limit: number): Named[];
  /** Completions of a partly typed name, best first. */
  search(query: string, limit: number): SearchHit[];
}

export const MAX_NAME_LENGTH = 300;
