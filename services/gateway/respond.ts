import type { Format } from "../../shared/api/requests.ts";
import type { Table } from "../../shared/tables/delimited.ts";
import { type Answer, CACHE_CONTROL, CONTENT_TYPES, encodeAnswer } from "./answers.ts";
import { spend } from "./rate-limit.ts";
import type { Gateway, GatewayContext, Scope } from "./scope.ts";

export async function openScope({ options, releases }: Gateway, c: GatewayContext, wanted?: string): Promise<Scope> {
  const release = await releases.open(wanted);
  c.set("release", release.ref.id);
  return {
    release,
    services: c.var.services,
    contents: () => releases.contents(release.ref),
    beforeLiveWork: () => spend(c, options.limiters?.live, "live walks and downloads"),
  };
}

export const cacheControlFor = (wanted = "current"): string =>
  wanted === "current" ? CACHE_CONTROL.current : CACHE_CONTROL.pinned;

interface Question<T> {
  scope: Scope;
  query: { release?: string; format?: Format };
  produce(): Promise<T>;
  tableOf?(value: T): Table;
}

function responseOf({ body, etag }: Answer, { scope, query }: Question<unknown>, cacheControl: string): Response {
  const headers = {
    "Content-Type": CONTENT_TYPES[query.format ?? "json"],
    "Cache-Control": cacheControl,
    "Mirlink-Release": scope.release.ref.id,
    ETag: etag,
  };
  return new Response(body, { headers });
}

/** For an answer about a user's own list, which no cache may keep. */
export async function respondPrivately<T>(question: Question<T>): Promise<Response> {
  const answer = encodeAnswer(await question.produce(), question.query.format ?? "json", question.tableOf);
  return responseOf(answer, question, CACHE_CONTROL.never);
}

/** `about` names the route and its resolved subjects, so every spelling of a question shares one entry. */
export async function respond<T extends object>(
  { answers }: Gateway,
  c: GatewayContext,
  about: string,
  question: Question<T>,
): Promise<Response> {
  // Validation has filled in the defaults and put the options in one order.
  const { release: wanted, ...options } = question.query;
  const key = `${question.scope.release.ref.id} ${about} ${JSON.stringify(options)}`;
  const remembered = answers.inMemory(key);
  let answer = remembered ?? (await answers.atEdge(c, key));
  c.set("cache", remembered ? "memory" : answer ? "edge" : "miss");
  if (!answer) {
    const value = await question.produce();
    answer = encodeAnswer(value, options.format ?? "json", question.tableOf);
    const degraded = "degraded" in value && Array.isArray(value.degraded) && value.degraded.length > 0;
    if (degraded) return responseOf(answer, question, CACHE_CONTROL.never);
    answers.keep(c, key, answer);
  }
  return responseOf(answer, question, cacheControlFor(wanted));
}
