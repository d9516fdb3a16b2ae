import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { CandidateTable } from "../../shared/api/requests.ts";
import { InputError } from "../../shared/errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "a folder, not a file",
  EACCES: "not readable",
};

/** A user's list of miRNAs, from a file or, for "-", from standard input. */
export async function readListFile(path: string): Promise<CandidateTable> {
  const { readList } = await import("../../shared/sources/list.ts");
  const bytes = await (path === "-" ? buffer(process.stdin) : readFile(path)).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`${path}: ${CAUSES[error.code ?? ""] ?? error.message}`);
  });
  const { columns, rows, nameColumn } = await readList(path === "-" ? "standard input" : path, new Uint8Array(bytes));
  return { columns, rows, nameColumn };
}

export const namesIn = ({ rows, nameColumn }: CandidateTable): string[] => rows.map((cells) => cells[nameColumn]);
