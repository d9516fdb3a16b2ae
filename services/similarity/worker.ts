import { lazyHandler, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import { createSimilarityApp } from "./app.ts";

interface Env {
  STORE: R2Bucket;
}

export default {
  fetch: lazyHandler((env: Env) => createSimilarityApp({ store: new R2Store(env.STORE), log: consoleLog })),
} satisfies ExportedHandler<Env>;
