import { createInterface } from "node:readline";
import { mirrorOf } from "../../infra/local/mirror.ts";
import { startRuntime } from "../../infra/local/runtime.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { buildInto, temporaryFolder } from "./cli.ts";

/** A new store folder, built by the CLI with these arguments. */
export async function buildStore(...args) {
  const store = temporaryFolder();
  await buildInto(store, ...args);
  return store;
}

const STAND_INS = {
  dead: 'export default { fetch() { throw new Error("down"); } }',
  hung: "export default { fetch: () => scheduler.wait(600000) }",
};

/**
 * The real workers in workerd, over a copy of a store folder (or an empty store).
 *
 * - `faults`: `{ spm: "dead", midp: "hung" }` puts a stand-in in a service's place.
 * - `limits`: `{ requests: 5, live: 2 }` turns the rate limits on, with these many a minute.
 * - `vars`: settings for every worker.
 */
export async function startStack(store, settings = {}) {
  const { faults = {}, limits, adminToken, vars, onOutput, adjust = (options) => options } = settings;
  const logs = [];
  const runtime = await startRuntime({
    port: 0,
    fill: async (storage) => store && mirrorOf(new FolderStore(store))(storage),
    adminToken,
    rateLimit: limits !== undefined,
    onOutput: onOutput ?? ((input) => createInterface({ input }).on("line", (line) => logs.push(line))),
    adjust(options, worker) {
      const { name, compatibilityDate, ratelimits, bindings } = options;
      if (faults[worker]) return { name, compatibilityDate, modules: true, script: STAND_INS[faults[worker]] };
      if (ratelimits?.REQUEST_LIMIT && limits.requests) ratelimits.REQUEST_LIMIT.simple.limit = limits.requests;
      if (ratelimits?.LIVE_LIMIT && limits.live) ratelimits.LIVE_LIMIT.simple.limit = limits.live;
      return adjust({ ...options, bindings: { ...bindings, RETRY_DELAY_MS: 10, ...vars } }, worker);
    },
  });
  return { ...runtime, logs, stop: () => runtime.miniflare.dispose() };
}
