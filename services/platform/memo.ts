import { LRUCache } from "lru-cache";
import { TOO_LATE, within } from "./deadline.ts";

/** A load dies unsettled with the request that began it, so those who wait for it must not wait for ever. */
const PATIENCE_MS = 2000;

export const MIB = 1024 * 1024;

export type MemoBound<T> = { max: number } | { maxSize: number; sizeCalculation(value: T, key: string): number };

/** An isolate's bounded cache. Concurrent requests share one load, and a failure is not remembered. */
export class Memo<T extends object> {
  readonly #values: LRUCache<string, T>;
  readonly #loads = new Map<string, Promise<T>>();

  constructor(bound: MemoBound<T>) {
    this.#values = new LRUCache(bound);
  }

  async get(key: string, load: () => Promise<T>): Promise<T> {
    for (;;) {
      const value = this.#values.get(key);
      if (value) return value;
      const running = this.#loads.get(key);
      if (!running) return this.#start(key, load);
      const outcome = await within(PATIENCE_MS, running);
      if (outcome !== TOO_LATE) return outcome;
      this.#forget(key, running);
    }
  }

  async #start(key: string, load: () => Promise<T>): Promise<T> {
    const running = load();
    this.#loads.set(key, running);
    try {
      const value = await running;
      this.#values.set(key, value);
      return value;
    } finally {
      this.#forget(key, running);
    }
  }

  #forget(key: string, running: Promise<T>): void {
    if (this.#loads.get(key) === running) this.#loads.delete(key);
  }
}
