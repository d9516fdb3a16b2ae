import type { CandidateTable } from "../../../../shared/api/requests.ts";
import { InputError } from "../../../../shared/errors.ts";
import { inMiB, MAX_LIST_BYTES } from "../../../../shared/sources/limits.ts";

/** A list as it stands in the form: typed text, or a file that has been read. */
export type Draft = { text: string } | { fileName: string; table: CandidateTable };

export function namesOf({ rows, nameColumn }: CandidateTable): string[] {
  return rows.map((row) => row[nameColumn]);
}

/** Reads a list as the CLI does. The parsers are large, so they are fetched on first use. */
export async function readTable(fileName: string, file: Blob): Promise<CandidateTable> {
  if (file.size > MAX_LIST_BYTES) throw new InputError(`${fileName} is over the limit of ${inMiB(MAX_LIST_BYTES)}.`);
  const { readList } = await import("../../../../shared/sources/list.ts").catch(() => {
    throw new Error("The reader for lists could not be loaded. Check the connection and reload the page.");
  });
  return readList(fileName, new Uint8Array(await file.arrayBuffer()));
}

export async function tableOf(draft: Draft, name: string): Promise<CandidateTable | undefined> {
  if ("table" in draft) return draft.table;
  return draft.text.trim() ? readTable(name, new Blob([draft.text])) : undefined;
}
