import { lazyHandler, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import { createMidpApp } from "./app.ts";
import kernels from "./kernels.wasm";

interface Env {
  STORE: R2Bucket;
}

export default {
  fetch: lazyHandler((env: Env) => createMidpApp({ store: new R2Store(env.STORE), kernels, log: consoleLog })),
} satisfies ExportedHandler<Env>;
