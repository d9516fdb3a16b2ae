import { Blob } from "node:buffer";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { Miniflare, type WorkerOptions } from "miniflare";
import { POINTER_KEY, type Pointer } from "../../shared/store/pointer.ts";
import type { Bucket } from "../deploy/upload.ts";
import { configPathOf, importWrangler, WORKERS, type WorkerName } from "../workers.ts";

export interface RuntimeOptions {
  /** 0 picks a free one. */
  port: number;
  adminToken?: string;
  /** Off by default: everything local comes from one address. */
  rateLimit?: boolean;
  /** Gets the workers' logs. */
  onOutput(output: Readable): void;
  /** The last word on a worker's options, for benchmarks and tests. */
  adjust?(options: WorkerOptions, worker: WorkerName): WorkerOptions | WorkerOptions[];
}

export interface Runtime {
  url: string;
  miniflare: Miniflare;
  bucket: Bucket;
  pointer: Pointer;
}

/** The bindings come from the worker's real wrangler.toml, so they are written once. */
async function optionsOf(worker: WorkerName, { adminToken, rateLimit }: RuntimeOptions): Promise<WorkerOptions> {
  const wrangler = await importWrangler();
  const config = wrangler.unstable_readConfig({ config: configPathOf(worker) });
  const { workerOptions, main = "" } = wrangler.unstable_getMiniflareWorkerOptions(config);
  const { modulesRules: _, ratelimits, bindings, ...options } = workerOptions;
  const folder = dirname(main);
  const wasm = (await readdir(folder)).filter((file) => file.endsWith(".wasm"));
  return {
    ...options,
    name: config.name,
    modulesRoot: folder,
    modules: [basename(main), ...wasm].map((file) => ({
      type: wasm.includes(file) ? "CompiledWasm" : "ESModule",
      path: join(folder, file),
    })),
    ratelimits: rateLimit ? ratelimits : undefined,
    bindings: { ...bindings, ...(worker === "precompute" && adminToken && { ADMIN_TOKEN: adminToken }) },
  };
}

/** All five workers in workerd on 127.0.0.1, over an empty bucket and namespace. */
export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { port, onOutput, adjust = (unchanged) => unchanged } = options;
  // The first worker is the one that gets the requests.
  const workers = await Promise.all(
    WORKERS.toReversed().map(async (worker) => adjust(await optionsOf(worker, options), worker)),
  );
  const miniflare = new Miniflare({
    host: "127.0.0.1",
    port,
    cf: false,
    workers: workers.flat(),
    handleRuntimeStdio: (...outputs: Readable[]) => outputs.forEach(onOutput),
  });
  try {
    const { origin } = await miniflare.ready;
    const store = await miniflare.getR2Bucket("STORE");
    const namespace = await miniflare.getKVNamespace("POINTER");
    const bucket: Bucket = {
      get: async (key) => {
        const object = await store.get(key);
        return object ? new Uint8Array(await object.arrayBuffer()) : undefined;
      },
      put: async (key, content) =>
        void (await store.put(key, new Blob(["path" in content ? await readFile(content.path) : content]))),
    };
    const pointer: Pointer = {
      get: async () => (await namespace.get(POINTER_KEY, "text")) ?? undefined,
      set: (id) => namespace.put(POINTER_KEY, id),
    };
    return { url: origin, miniflare, bucket, pointer };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
