import type { BuildInputs, Source, SourceRole } from "../dataset/plan.ts";
import { fileError, openFile, type SourceFile } from "../sources/file.ts";
import { detached } from "../sources/text.ts";
import type { Chunks } from "../store/store.ts";
import { compareText } from "../text.ts";
import type { Reason, SourceReport } from "./report.ts";

const MAX_EXAMPLES = 5;
const MAX_EXAMPLE_LENGTH = 80;

/** Accounts for every record of one source. A record that is neither merged nor skipped was used. */
export class Tally {
  read = 0;
  readonly #source: Source;
  readonly #reasons = {
    merged: new Map<string, Reason>(),
    skipped: new Map<string, Reason>(),
    remarks: new Map<string, Reason>(),
  };

  constructor(source: Source) {
    this.#source = source;
  }

  merge(reason: string, example: string): void {
    this.#note("merged", reason, example);
  }

  skip(reason: string, example: string): void {
    this.#note("skipped", reason, example);
  }

  remark(reason: string, example: string): void {
    this.#note("remarks", reason, example);
  }

  report(): SourceReport {
    const [merged, skipped, remarks] = Object.values(this.#reasons).map((reasons) => {
      return [...reasons.values()].sort((a, b) => b.count - a.count || compareText(a.reason, b.reason));
    });
    const used = [...merged, ...skipped].reduce((rest, { count }) => rest - count, this.read);
    return { role: this.#source.role, file: this.#source.file, read: this.read, used, merged, skipped, remarks };
  }

  #note(kind: "merged" | "skipped" | "remarks", reason: string, example: string): void {
    let entry = this.#reasons[kind].get(reason);
    if (!entry) {
      entry = { reason, count: 0, examples: [] };
      this.#reasons[kind].set(reason, entry);
    }
    entry.count++;
    if (entry.examples.length === MAX_EXAMPLES) return;
    const short = detached(example.slice(0, MAX_EXAMPLE_LENGTH).replace(/\p{Cc}/gu, " "));
    if (!entry.examples.includes(short)) entry.examples.push(short);
  }
}

export type OpenSource = (source: Source) => Promise<Chunks>;

/** Opens a dataset's sources by role, and keeps a tally for each. */
export class Sources {
  readonly inputs: BuildInputs;
  readonly #open: OpenSource;
  readonly #tallies = new Map<Source, Tally>();

  constructor(inputs: BuildInputs, open: OpenSource) {
    this.inputs = inputs;
    this.#open = open;
  }

  has(...roles: SourceRole[]): boolean {
    return this.inputs.sources.some(({ role }) => roles.includes(role));
  }

  /** Reading a role again starts its tallies anew. */
  async *files(role: SourceRole): AsyncGenerator<[SourceFile, Tally]> {
    for (const source of this.inputs.sources.filter((entry) => entry.role === role)) {
      const tally = new Tally(source);
      this.#tallies.set(source, tally);
      const file = await openFile({ name: source.file, encoding: source.encoding, chunks: await this.#open(source) });
      yield [file, tally];
      if (tally.read === 0) throw fileError(file, `the file has no records (given as ${role})`);
    }
  }

  /** Counts and visits each record of each file with this role. */
  async each<T>(
    role: SourceRole,
    read: (file: SourceFile) => AsyncIterable<T[]>,
    visit: (record: T, tally: Tally) => void,
  ): Promise<void> {
    for await (const [file, tally] of this.files(role)) {
      for await (const batch of read(file)) {
        tally.read += batch.length;
        for (const record of batch) visit(record, tally);
      }
    }
  }

  /** The reports of the sources that were read, each with its place in the dataset. */
  reports(): PlacedReport[] {
    return [...this.#tallies].map(([source, tally]) => [this.inputs.sources.indexOf(source), tally.report()]);
  }
}

export type PlacedReport = [place: number, report: SourceReport];
