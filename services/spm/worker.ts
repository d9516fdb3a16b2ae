import { lazyHandler, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import { createSpmApp } from "./app.ts";

interface Env {
  STORE: R2Bucket;
}

export default {
  fetch: lazyHandler((env: Env) => createSpmApp({ store: new R2Store(env.STORE), log: consoleLog })),
} satisfies ExportedHandler<Env>;
