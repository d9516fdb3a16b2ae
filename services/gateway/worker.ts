import { edgeCache, kvPointer, lazyHandler, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import { createGateway } from "./app.ts";

interface Env {
  STORE: R2Bucket;
  POINTER: KVNamespace;
  SIMILARITY: Fetcher;
  MIDP: Fetcher;
  SPM: Fetcher;
  PRECOMPUTE: Fetcher;
  REQUEST_LIMIT?: RateLimit;
  LIVE_LIMIT?: RateLimit;
  RESPONSE_CACHE: "on" | "off";
  VERSION: WorkerVersionMetadata;
}

export default {
  fetch: lazyHandler((env: Env) =>
    createGateway({
      store: new R2Store(env.STORE),
      pointer: kvPointer(env.POINTER),
      peers: { similarity: env.SIMILARITY, midp: env.MIDP, spm: env.SPM, precompute: env.PRECOMPUTE },
      log: consoleLog,
      deadlines: true,
      limiters: { requests: env.REQUEST_LIMIT, live: env.LIVE_LIMIT },
      responseCache: env.RESPONSE_CACHE === "off" ? undefined : { edge: edgeCache(), version: env.VERSION.id },
    }),
  ),
} satisfies ExportedHandler<Env>;
