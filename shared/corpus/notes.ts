import { unseal } from "../release/checksum.ts";
import { releaseKey } from "../release/layout.ts";
import { readRequired, type StoreReader } from "../store/store.ts";

/** What a source row says beyond its pair. */
export interface Note {
  /** A miRNA's id, or for a family report the name as written. */
  mirna: string;
  /** 0 where none was given. */
  pmid: number;
  category: string;
  description: string;
}

/** The release file `notesIndex`. A disease's notes are one sealed piece of `notes`, from its offset to the next. */
export interface NotesIndex {
  diseaseIds: string[];
  offsets: Float64Array;
}

export const noteLine = ({ mirna, pmid, category, description }: Note): string =>
  `${JSON.stringify([mirna, pmid, category, description])}\n`;

/** One range read: a disease's distinct notes in the sources' order, or only those on one miRNA. */
export async function readNotes(
  store: StoreReader,
  releaseId: string,
  { diseaseIds, offsets }: NotesIndex,
  diseaseId: string,
  mirna?: string,
): Promise<Note[]> {
  const disease = diseaseIds.indexOf(diseaseId);
  if (disease < 0) return [];
  const key = releaseKey(releaseId, "notes");
  const piece = await readRequired(store, key, {
    offset: offsets[disease],
    length: offsets[disease + 1] - offsets[disease],
  });
  const start = mirna === undefined ? "[" : `[${JSON.stringify(mirna)},`;
  const lines = new TextDecoder().decode(unseal(piece, key)).split("\n");
  return [...new Set(lines.filter((line) => line.startsWith(start)))].map((line) => {
    const [mirna, pmid, category, description] = JSON.parse(line) as [string, number, string, string];
    return { mirna, pmid, category, description };
  });
}
