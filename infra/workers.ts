import { packagePath } from "./package-path.ts";

/** Each after the workers that it binds. */
export const WORKERS = ["similarity", "midp", "spm", "precompute", "gateway"] as const;

export type WorkerName = (typeof WORKERS)[number];

export const configPathOf = (worker: WorkerName): string =>
  worker === "gateway" ? packagePath("wrangler.toml") : packagePath("services", worker, "wrangler.toml");

/** Keeps wrangler from calling out unasked. */
export const QUIET_WRANGLER = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
};

/** Wrangler's library is slow to load, and reads its settings as it does. */
export function importWrangler(): Promise<typeof import("wrangler")> {
  Object.assign(process.env, QUIET_WRANGLER);
  return import("wrangler");
}
