import type { ProblemDocument } from "../../shared/api/problem.ts";
import { InputError } from "../../shared/errors.ts";
import { FolderStore } from "../store/folder.ts";
import { DEBUG } from "./failure.ts";
import { notice } from "./progress.ts";

export type Query = Record<string, string | number | undefined>;

/** Asks the API, in this process. A problem becomes an error with the problem's own words. */
export async function request(folder: string, path: string[], query: Query, body?: object): Promise<Response> {
  const { inProcessGateway } = await import("../local/in-process.ts");
  const gateway = await inProcessGateway(new FolderStore(folder), (entry) => {
    if (DEBUG) notice(JSON.stringify(entry));
  });
  // A URL cannot carry these as a segment.
  const blank = path.find((segment) => /^\.{0,2}$/.test(segment));
  if (blank !== undefined) throw new InputError(`${JSON.stringify(blank)} is not a name`);
  const url = new URL(`http://mirlink/v1/${path.map((segment) => encodeURIComponent(segment)).join("/")}`);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value));
  const init = body && { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await gateway.fetch(url.href, init);
  if (response.ok) return response;
  const { code, detail } = (await response.json()) as ProblemDocument;
  if (code === "no-release") throw new InputError(`there is no release in ${folder}. Make one with: mirlink build`);
  throw code === "internal-error" ? new Error("an internal error") : new InputError(detail);
}

export async function ask<Answer>(...question: Parameters<typeof request>): Promise<Answer> {
  return (await request(...question)).json() as Promise<Answer>;
}
