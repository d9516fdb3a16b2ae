import CRC32 from "crc-32";
import type { Context } from "hono";
import { LRUCache } from "lru-cache";
import type { Format } from "../../shared/api/requests.ts";
import type { Bytes } from "../../shared/store/store.ts";
import { formatTable, type Table } from "../../shared/tables/delimited.ts";
import { MIB } from "../platform/memo.ts";
import type { GatewayOptions } from "./options.ts";

export const CONTENT_TYPES: Record<Format, string> = {
  json: "application/json",
  tsv: "text/tab-separated-values; charset=utf-8",
  csv: "text/csv; charset=utf-8",
};

export const CACHE_CONTROL = {
  pinned: "public, max-age=31536000, immutable",
  current: "public, max-age=60",
  never: "no-store",
};

export interface Answer {
  body: Bytes;
  etag: string;
}

const encoder = new TextEncoder();

function answerOf(body: Bytes): Answer {
  return { body, etag: `"${body.length.toString(36)}-${(CRC32.buf(body) >>> 0).toString(36)}"` };
}

export function encodeAnswer<T>(value: T, format: Format, tableOf?: (value: T) => Table): Answer {
  const text = format === "json" || !tableOf ? JSON.stringify(value) : formatTable(tableOf(value), format);
  return answerOf(encoder.encode(text) as Bytes);
}

/** What an entry costs beside its body. */
const ENTRY_BYTES = 600;

/** Finished answers under canonical keys: first in the isolate, then in the data centre's cache. */
export class AnswerCache {
  readonly #settings: GatewayOptions["responseCache"];
  readonly #recent = new LRUCache<string, Answer>({
    maxSize: 4 * MIB,
    maxEntrySize: MIB / 2,
    sizeCalculation: ({ body }) => body.length + ENTRY_BYTES,
  });

  constructor(settings: GatewayOptions["responseCache"]) {
    this.#settings = settings;
  }

  inMemory(key: string): Answer | undefined {
    return this.#recent.get(key);
  }

  async atEdge(c: Context, key: string): Promise<Answer | undefined> {
    // A cache that fails is a cache that misses.
    const response = await this.#settings?.edge.match(this.#address(c, key)).catch(() => undefined);
    if (!response) return undefined;
    const answer = answerOf(new Uint8Array(await response.arrayBuffer()));
    this.#recent.set(key, answer);
    return answer;
  }

  keep(c: Context, key: string, answer: Answer): void {
    if (!this.#settings) return;
    this.#recent.set(key, answer);
    const response = new Response(answer.body, { headers: { "Cache-Control": CACHE_CONTROL.pinned } });
    c.executionCtx.waitUntil(this.#settings.edge.put(this.#address(c, key), response));
  }

  #address(c: Context, key: string): string {
    return new URL(`/v1/cached/${this.#settings?.version}/${encodeURIComponent(key)}`, c.req.url).href;
  }
}
