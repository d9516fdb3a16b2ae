import { CHECKSUM_BYTES, seal, unseal } from "../release/checksum.ts";
import { releaseKey, workKey } from "../release/layout.ts";
import { writeRecord } from "../release/record.ts";
import { type Bytes, readRequired, type Store } from "../store/store.ts";
import { compareText } from "../text.ts";
import { type Note, type NotesIndex, noteLine } from "./notes.ts";

/** A stored file of notes, laid out as the release's is. */
interface Run extends NotesIndex {
  key: string;
}

const MAX_TEXT_LENGTH = 4000;
const MAX_BYTES_PER_CHARACTER = 3;
const WINDOW_BYTES = 256 * 1024;
const NEWLINE = 0x0a;

const encoder = new TextEncoder();

const clipped = (text: string): string => (text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text);

function indexOf(sizes: Map<string, number>): NotesIndex {
  const diseaseIds = [...sizes.keys()].sort(compareText);
  const offsets = new Float64Array(diseaseIds.length + 1);
  diseaseIds.forEach((id, at) => {
    offsets[at + 1] = offsets[at] + (sizes.get(id) ?? 0) + CHECKSUM_BYTES;
  });
  return { diseaseIds, offsets };
}

/** As many whole diseases at a time as fit a window, which `fill` gets as one piece per disease. */
async function* windows(
  { diseaseIds, offsets }: NotesIndex,
  windowBytes: number,
  fill: (pieces: Map<string, Bytes>) => void | Promise<void>,
): AsyncGenerator<Bytes> {
  let window = new Uint8Array(0);
  for (let first = 0, end = 1; first < diseaseIds.length; first = end++) {
    while (end < diseaseIds.length && offsets[end + 1] - offsets[first] <= windowBytes) end++;
    const at = (disease: number): number => offsets[disease] - offsets[first];
    if (at(end) > window.length) window = new Uint8Array(Math.max(at(end), windowBytes));
    const pieces = diseaseIds
      .slice(first, end)
      .map((id, next) => [id, window.subarray(at(first + next), at(first + next + 1))] as const);
    await fill(new Map(pieces));
    for (const [, piece] of pieces) seal(piece);
    yield window.subarray(0, at(end));
  }
}

/** Groups notes by disease in a buffer that it is lent. More than fit there are stored in runs and merged. */
export class NoteWriter {
  readonly #store: Store;
  readonly #releaseId: string;
  readonly #buffer: Uint8Array;
  readonly #runs: Run[] = [];
  /** Where each disease's lines start in the buffer, and their bytes. */
  readonly #held = new Map<string, { starts: number[]; bytes: number }>();
  #used = 0;
  /** Lines that came when the buffer was full. */
  #waiting: [diseaseId: string, line: string][] = [];

  /** The buffer must hold the longest note, so 256 KiB or more. */
  constructor(store: Store, releaseId: string, buffer: Uint8Array) {
    this.#store = store;
    this.#releaseId = releaseId;
    this.#buffer = buffer;
  }

  add(diseaseId: string, note: Note): void {
    this.#hold(
      diseaseId,
      noteLine({ ...note, category: clipped(note.category), description: clipped(note.description) }),
    );
  }

  async flushIfFull(): Promise<void> {
    while (this.#waiting.length > 0) {
      await this.#flush(workKey(this.#releaseId, `notes-${this.#runs.length}`));
      for (const [diseaseId, line] of this.#waiting.splice(0)) this.#hold(diseaseId, line);
    }
  }

  /** Writes the release files `notes` and `notesIndex`. */
  async finish(): Promise<void> {
    await this.flushIfFull();
    const key = releaseKey(this.#releaseId, "notes");
    const isWhole = this.#runs.length === 0;
    const last = await this.#flush(isWhole ? key : workKey(this.#releaseId, "notes-last"));
    await writeRecord(this.#store, releaseKey(this.#releaseId, "notesIndex"), isWhole ? last : await this.#merge(key));
  }

  #hold(diseaseId: string, line: string): void {
    if (this.#waiting.length > 0 || this.#used + MAX_BYTES_PER_CHARACTER * line.length > this.#buffer.length) {
      this.#waiting.push([diseaseId, line]);
      return;
    }
    const held = this.#held.get(diseaseId) ?? { starts: [], bytes: 0 };
    const { written } = encoder.encodeInto(line, this.#buffer.subarray(this.#used));
    held.starts.push(this.#used);
    held.bytes += written;
    this.#used += written;
    this.#held.set(diseaseId, held);
  }

  async #flush(key: string): Promise<NotesIndex> {
    const index = indexOf(new Map([...this.#held].map(([id, { bytes }]) => [id, bytes])));
    const chunks = windows(index, WINDOW_BYTES, (pieces) => {
      for (const [id, piece] of pieces) {
        let filled = 0;
        for (const start of this.#held.get(id)?.starts ?? []) {
          const line = this.#buffer.subarray(start, this.#buffer.indexOf(NEWLINE, start) + 1);
          piece.set(line, filled);
          filled += line.length;
        }
      }
    });
    await this.#store.write(key, { length: index.offsets[index.diseaseIds.length], chunks });
    this.#runs.push({ key, ...index });
    this.#held.clear();
    this.#used = 0;
    return index;
  }

  /** Each window takes one range read from each run. */
  async #merge(key: string): Promise<NotesIndex> {
    const sizes = new Map<string, number>();
    for (const { diseaseIds, offsets } of this.#runs) {
      for (const [at, id] of diseaseIds.entries())
        sizes.set(id, (sizes.get(id) ?? 0) + offsets[at + 1] - offsets[at] - CHECKSUM_BYTES);
    }
    const index = indexOf(sizes);
    const chunks = windows(index, this.#buffer.length >> 3, async (unfilled) => {
      for (const { key, diseaseIds, offsets } of this.#runs) {
        const first = diseaseIds.findIndex((id) => unfilled.has(id));
        const end = diseaseIds.findLastIndex((id) => unfilled.has(id)) + 1;
        if (first < 0) continue;
        const bytes = await readRequired(this.#store, key, {
          offset: offsets[first],
          length: offsets[end] - offsets[first],
        });
        for (let at = first; at < end; at++) {
          const lines = unseal(bytes.subarray(offsets[at] - offsets[first], offsets[at + 1] - offsets[first]), key);
          const rest = unfilled.get(diseaseIds[at]);
          rest?.set(lines);
          if (rest) unfilled.set(diseaseIds[at], rest.subarray(lines.length));
        }
      }
    });
    await this.#store.write(key, { length: index.offsets[index.diseaseIds.length], chunks });
    return index;
  }
}
