import type { ProblemCode, ProblemDocument } from "../../../shared/api/problem.ts";
import type { Query } from "./queries.ts";

const DEADLINE_MS = 30_000;
const DEFAULT_WAIT_SECONDS = 60;

export interface Failure extends Pick<ProblemDocument, "detail" | "suggestions" | "candidates"> {
  code: ProblemCode | "offline";
  /** Seconds to wait, when rate-limited. */
  retryAfter?: number;
}

export type Outcome<Value> = { value: Value; failure?: undefined } | { value?: undefined; failure: Failure };

async function failureOf(response: Response): Promise<Failure> {
  const { status, headers } = response;
  // A proxy in front of the API may answer for it, with a page of its own.
  if (status === 429) {
    const retryAfter = Number(headers.get("Retry-After")) || DEFAULT_WAIT_SECONDS;
    return { code: "rate-limited", detail: `The service asks for a pause of ${retryAfter} s.`, retryAfter };
  }
  if (headers.get("Content-Type")?.includes("problem+json")) return response.json();
  return { code: "service-unavailable", detail: `The server answered with status ${status}.` };
}

/** Never rejects: whatever goes wrong comes back as a failure that can be shown. */
export async function send<Value>(
  { url, body }: Query<unknown>,
  read: (response: Response) => Promise<Value>,
  ...signals: AbortSignal[]
): Promise<Outcome<Value>> {
  try {
    const response = await fetch(url, {
      ...(body && { method: "POST", body, headers: { "Content-Type": "application/json" } }),
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.any([...signals, AbortSignal.timeout(DEADLINE_MS)]),
    });
    return response.ok ? { value: await read(response) } : { failure: await failureOf(response) };
  } catch {
    return { failure: { code: "offline", detail: "You may be offline, or the server may be down." } };
  }
}
