import { CHECKSUM_BYTES, seal } from "../release/checksum.ts";
import { releaseKey, workKey } from "../release/layout.ts";
import { writeRecord } from "../release/record.ts";
import { joinBytes } from "../sources/file.ts";
import { type Bytes, readRequired, type Store } from "../store/store.ts";
import { compareText } from "../text.ts";
import { type Note, type NotesIndex, noteLine } from "./notes.ts";

/** A stored run of notes in the order of their diseases' ids, with the bytes that each disease takes up. */
interface Run {
  key: string;
  sizes: Map<string, number>;
}

const RUN_BYTES = 2 * 1024 * 1024;
const MAX_TEXT_LENGTH = 4000;

const clipped = (text: string): string => (text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text);

/** Groups notes by disease. HMDD's come to 20 MB, so they are sorted a run at a time and merged through the store. */
export class NoteWriter {
  readonly #store: Store;
  readonly #releaseId: string;
  readonly #runBytes: number;
  readonly #runs: Run[] = [];
  readonly #lines = new Map<string, string[]>();
  #pending = 0;

  constructor(store: Store, releaseId: string, runBytes = RUN_BYTES) {
    this.#store = store;
    this.#releaseId = releaseId;
    this.#runBytes = runBytes;
  }

  add(diseaseId: string, note: Note): void {
    const line = noteLine({ ...note, category: clipped(note.category), description: clipped(note.description) });
    if (!this.#lines.get(diseaseId)?.push(line)) this.#lines.set(diseaseId, [line]);
    this.#pending += line.length;
  }

  async flushIfFull(): Promise<void> {
    if (this.#pending >= this.#runBytes) await this.#flush();
  }

  /** Writes the release files `notes` and `notesIndex`. */
  async finish(): Promise<void> {
    await this.#flush();
    const diseaseIds = [...new Set(this.#runs.flatMap(({ sizes }) => [...sizes.keys()]))].sort(compareText);
    const offsets = new Float64Array(diseaseIds.length + 1);
    diseaseIds.forEach((id, at) => {
      offsets[at + 1] = this.#runs.reduce((end, { sizes }) => end + (sizes.get(id) ?? 0), offsets[at] + CHECKSUM_BYTES);
    });
    const index: NotesIndex = { diseaseIds, offsets };
    await this.#store.write(releaseKey(this.#releaseId, "notes"), {
      length: offsets[diseaseIds.length],
      chunks: this.#merged(index),
    });
    await writeRecord(this.#store, releaseKey(this.#releaseId, "notesIndex"), index);
  }

  async #flush(): Promise<void> {
    if (this.#lines.size === 0) return;
    const encoder = new TextEncoder();
    const groups = [...this.#lines]
      .sort(([a], [b]) => compareText(a, b))
      .map(([id, lines]) => [id, encoder.encode(lines.join(""))] as const);
    this.#lines.clear();
    this.#pending = 0;
    const key = workKey(this.#releaseId, `notes-${this.#runs.length}`);
    this.#runs.push({ key, sizes: new Map(groups.map(([id, bytes]) => [id, bytes.length])) });
    await this.#store.write(key, joinBytes(groups.map(([, bytes]) => bytes)));
  }

  /** As many whole diseases at a time as fit a run, with one range read from each run. */
  async *#merged({ diseaseIds, offsets }: NotesIndex): AsyncGenerator<Bytes> {
    const consumed = this.#runs.map(() => 0);
    for (let first = 0, end = 1; first < diseaseIds.length; first = end++) {
      while (end < diseaseIds.length && offsets[end + 1] - offsets[first] <= this.#runBytes) end++;
      const ids = diseaseIds.slice(first, end);
      const window = new Uint8Array(offsets[end] - offsets[first]);
      const starts = ids.map((_, at) => offsets[first + at] - offsets[first]);
      const filled = [...starts];
      for (const [run, { key, sizes }] of this.#runs.entries()) {
        const lengths = ids.map((id) => sizes.get(id) ?? 0);
        const length = lengths.reduce((sum, size) => sum + size, 0);
        if (length === 0) continue;
        let rest = await readRequired(this.#store, key, { offset: consumed[run], length });
        consumed[run] += length;
        lengths.forEach((size, at) => {
          window.set(rest.subarray(0, size), filled[at]);
          filled[at] += size;
          rest = rest.subarray(size);
        });
      }
      for (const [at, start] of starts.entries()) seal(window.subarray(start, filled[at] + CHECKSUM_BYTES));
      yield window;
    }
  }
}
