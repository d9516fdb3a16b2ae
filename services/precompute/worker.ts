import { kvPointer, lazyHandler, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import { createPrecomputeApp } from "./app.ts";
import { Scheduler } from "./scheduler.ts";
import { type Env, workflowRunner } from "./workflow.ts";

export { BuildWorkflow } from "./workflow.ts";

const schedulerOf = (env: Env): Scheduler =>
  new Scheduler({
    store: new R2Store(env.STORE),
    pointer: kvPointer(env.POINTER),
    runner: workflowRunner(env.BUILD),
    retryDelayMs: env.RETRY_DELAY_MS,
  });

export default {
  fetch: lazyHandler((env: Env) =>
    createPrecomputeApp({
      store: new R2Store(env.STORE),
      pointer: kvPointer(env.POINTER),
      scheduler: schedulerOf(env),
      token: env.ADMIN_TOKEN,
      log: consoleLog,
    }),
  ),

  async scheduled(_, env) {
    const outcome = await schedulerOf(env).trigger("cron");
    consoleLog({ event: "cron", ...(outcome ?? { started: false, detail: "No dataset has been deployed." }) });
  },
} satisfies ExportedHandler<Env>;
