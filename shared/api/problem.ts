import * as z from "zod";
import { namedSchema } from "./names.ts";

export const PROBLEMS = {
  "bad-request": { status: 400, title: "Bad Request" },
  unauthorized: { status: 401, title: "Unauthorized" },
  "admin-closed": { status: 403, title: "Forbidden" },
  "not-found": { status: 404, title: "Not Found" },
  "unknown-name": { status: 404, title: "Not Found" },
  "unknown-release": { status: 404, title: "Not Found" },
  "wrong-method": { status: 405, title: "Method Not Allowed" },
  "unusable-release": { status: 409, title: "Conflict" },
  "no-dataset": { status: 409, title: "Conflict" },
  "withdrawn-name": { status: 410, title: "Gone" },
  "too-large": { status: 413, title: "Content Too Large" },
  "not-json": { status: 415, title: "Unsupported Media Type" },
  "ambiguous-name": { status: 422, title: "Unprocessable Content" },
  "cannot-rank": { status: 422, title: "Unprocessable Content" },
  "rate-limited": { status: 429, title: "Too Many Requests" },
  "internal-error": { status: 500, title: "Internal Server Error" },
  "no-release": { status: 503, title: "Service Unavailable" },
  "damaged-release": { status: 503, title: "Service Unavailable" },
  "service-unavailable": { status: 503, title: "Service Unavailable" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const problemSchema = z
  .object({
    type: z.literal("about:blank"),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]).describe("The kind of problem, for programs."),
    detail: z.string().describe("What went wrong, for people."),
    parameter: z.string().optional().describe("The parameter or field at fault."),
    suggestions: z.array(namedSchema).optional().describe("Near misses for an unknown name."),
    candidates: z.array(namedSchema).optional().describe("What an ambiguous name could mean."),
  })
  .meta({ id: "Problem", description: "An RFC 9457 problem document." });

export type ProblemDocument = z.infer<typeof problemSchema>;
