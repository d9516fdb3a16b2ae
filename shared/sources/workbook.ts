import { unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError, messageOf } from "../errors.ts";
import type { Row } from "./delimited.ts";
import { fileError, joinBytes, type SourceFile, startsWith } from "./file.ts";
import { inMiB, MAX_WORKBOOK_BYTES } from "./limits.ts";

export interface Sheet {
  name: string;
  rows: Row[];
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];

export const isWorkbook = ({ head }: SourceFile): boolean => startsWith(head, ZIP);

/** The same workbook, uncompressed. The reader would inflate it without a limit, and on threads that Workers lack. */
async function uncompressed(file: SourceFile): Promise<Uint8Array<ArrayBuffer>> {
  const limit = Math.min(MAX_WORKBOOK_BYTES, file.maxBytes ?? MAX_WORKBOOK_BYTES);
  const requireWithinLimit = (bytes: number): void => {
    if (bytes > limit)
      throw fileError(file, `the workbook unzips to over the limit of ${inMiB(limit)}; save it as CSV`);
  };
  const pieces: Uint8Array[] = [];
  let zipped = 0;
  for await (const piece of file.pieces) {
    zipped += piece.length;
    requireWithinLimit(zipped);
    pieces.push(piece.slice());
  }
  let unzipped = 0;
  const parts = unzipSync(joinBytes(pieces), {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(xml|rels)$/.test(name)) return false;
      unzipped += originalSize;
      requireWithinLimit(unzipped);
      return true;
    },
  });
  if (!parts["xl/workbook.xml"])
    throw fileError(file, "this archive is no .xlsx workbook; unzip it, or save it as CSV");
  return zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "").trim();

export async function sheetsOf(file: SourceFile): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbook((await uncompressed(file)).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, at) => ({ line: at + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw fileError(file, `the workbook is damaged or truncated (${messageOf(error).split("\n")[0]})`);
  }
}

/** The one sheet that holds the data. Reading the first of several would drop the others unnoticed. */
export function onlySheet<T extends Sheet>(file: SourceFile, fitting: T[]): T | undefined {
  if (fitting.length < 2) return fitting[0];
  const names = fitting.map(({ name }) => JSON.stringify(name)).join(", ");
  throw fileError(file, `the sheets ${names} all hold such data; put it on one sheet, or save each as its own file`);
}
