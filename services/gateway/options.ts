import type { Pointer } from "../../shared/store/pointer.ts";
import type { StoreReader } from "../../shared/store/store.ts";
import type { Log } from "../platform/log.ts";
import type { Peer } from "../platform/service.ts";

export interface RateLimiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

export interface GatewayOptions {
  store: StoreReader;
  pointer: Pick<Pointer, "get">;
  peers: { similarity: Peer; midp: Peer; spm: Peer; precompute?: Peer };
  log: Log;
  /** False where no one is waiting on a network, so that a slow disk never degrades an answer. */
  deadlines: boolean;
  /** For all requests, and for those that compute on the spot. */
  limiters?: { requests?: RateLimiter; live?: RateLimiter };
  /** `version` keeps one deployment's answers apart from the next one's. */
  responseCache?: { edge: Pick<Cache, "match" | "put">; version: string };
}
