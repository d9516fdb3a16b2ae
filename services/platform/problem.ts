import { HTTPException } from "hono/http-exception";
import type * as z from "zod";
import { PROBLEMS, type ProblemCode, type ProblemDocument } from "../../shared/api/problem.ts";
import { StoreError } from "../../shared/errors.ts";

type Extras = Pick<ProblemDocument, "parameter" | "suggestions" | "candidates">;

/** An error that the caller is told about, as a problem document. */
export class Problem extends Error {
  override readonly name: string = "Problem";
  readonly document: ProblemDocument;
  readonly #headers: Record<string, string>;

  constructor(code: ProblemCode, detail: string, extras: Extras = {}, headers: Record<string, string> = {}) {
    super(detail);
    this.document = { type: "about:blank", ...PROBLEMS[code], code, detail, ...extras };
    this.#headers = headers;
  }

  toResponse(): Response {
    const headers = { "Content-Type": "application/problem+json", "Cache-Control": "no-store", ...this.#headers };
    return new Response(JSON.stringify(this.document), { status: this.document.status, headers });
  }
}

/** What to tell the caller. The message of an unforeseen error stays in the log. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StoreError)
    return new Problem("damaged-release", `The release cannot be read: ${error.message}.`);
  if (error instanceof HTTPException && error.status === 415) {
    return new Problem("not-json", "Send the body as JSON, with the header Content-Type: application/json.");
  }
  if (error instanceof HTTPException && error.status === 400) return new Problem("bad-request", `${error.message}.`);
  return new Problem("internal-error", "The request failed. Its X-Request-Id finds the cause in the server's log.");
}

type Issue = z.core.$ZodIssue;

/** Of a union's failures, the one from the option that had the right type. */
function innermost(issue: Issue): Issue {
  const inner =
    issue.code === "invalid_union" &&
    issue.errors.find(([first]) => first.path.length > 0 || first.code === "too_big")?.[0];
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

function complaint(issue: Issue): string {
  if (issue.code === "invalid_type" && issue.message.endsWith("received undefined")) return "is missing";
  if (issue.code === "invalid_type" && issue.message.startsWith("Invalid")) return `must be of type ${issue.expected}`;
  if (issue.code === "invalid_value" && issue.values.length > 1) return `must be one of ${issue.values.join(", ")}`;
  return issue.message;
}

const SHOWN_KEY_LENGTH = 60;

/** A validation hook, which names the parameter at fault. */
export function refuseInvalid(result: { success: true } | { success: false; error: z.ZodError }): undefined {
  if (result.success) return;
  const issue = innermost(result.error.issues[0]);
  const unknown = issue.code === "unrecognized_keys" ? [issue.keys[0].slice(0, SHOWN_KEY_LENGTH)] : [];
  const parameter = [...issue.path, ...unknown].join(".") || undefined;
  const fault = unknown.length > 0 ? "is not a parameter of this route" : complaint(issue);
  throw new Problem("bad-request", `${parameter ? `\`${parameter}\`` : "The body"} ${fault}.`, { parameter });
}
