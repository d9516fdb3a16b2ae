import type { Build } from "../../shared/api/operations.ts";
import type { Bytes, Store } from "../../shared/store/store.ts";

const PREFIX = "builds/";
const DIGITS = 6;

const keyOf = (id: string): string => `${PREFIX}${id.padStart(DIGITS, "0")}.json`;

const encode = (build: Build): Bytes => new TextEncoder().encode(JSON.stringify(build)) as Bytes;

/** Every attempt at a build, numbered from 1. */
export class Builds {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async get(id: string): Promise<Build | undefined> {
    const bytes = /^\d{1,12}$/.test(id) ? await this.#store.read(keyOf(id)) : undefined;
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  }

  /** The newest build, or the newest of some kind. */
  async latest(matches = (_: Build): boolean => true): Promise<Build | undefined> {
    for (const { key } of (await this.#store.list(PREFIX)).reverse()) {
      const build = await this.get(key.slice(PREFIX.length, -".json".length));
      if (build && matches(build)) return build;
    }
    return undefined;
  }

  /** Takes the number after `previous`. Of two triggers that saw the same history, only one gets it. */
  async claim(previous: Build | undefined, fields: Omit<Build, "id" | "startedAt">): Promise<Build | undefined> {
    const build = { id: String(Number(previous?.id ?? 0) + 1), ...fields, startedAt: new Date().toISOString() };
    return (await this.#store.create(keyOf(build.id), encode(build))) ? build : undefined;
  }

  /** A build with a reason has failed. */
  async finish(build: Build, reason?: string): Promise<Build> {
    const finished: Build = {
      ...build,
      status: reason ? "failed" : "published",
      finishedAt: new Date().toISOString(),
      reason,
    };
    await this.#store.write(keyOf(build.id), encode(finished));
    return finished;
  }
}
