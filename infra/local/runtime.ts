import { Blob } from "node:buffer";
import { readdir, readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { Miniflare, type WorkerOptions } from "miniflare";
import { POINTER_KEY, type Pointer } from "../../shared/store/pointer.ts";
import type { Bucket } from "../deploy/upload.ts";
import { configPathOf, importWrangler, WORKERS, type WorkerName } from "../workers.ts";

export interface Storage {
  bucket: Bucket;
  pointer: Pointer;
}

export interface RuntimeOptions {
  /** 0 picks a free one. */
  port: number;
  adminToken?: string;
  /** Off by default: everything local comes from one address. */
  rateLimit?: boolean;
  fill(storage: Storage): Promise<void>;
  /** Gets the workers' logs. */
  onOutput(output: Readable): void;
  /** The last word on a worker's options, for benchmarks and tests. */
  adjust?(options: WorkerOptions, worker: WorkerName): WorkerOptions | WorkerOptions[];
}

export interface Runtime extends Storage {
  url: string;
  miniflare: Miniflare;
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

/** The bindings are looked up for each call, since a restart of workerd invalidates them. */
function storageOf(miniflare: Miniflare): Storage {
  const objects = (): ReturnType<Miniflare["getR2Bucket"]> => miniflare.getR2Bucket("STORE");
  const values = (): ReturnType<Miniflare["getKVNamespace"]> => miniflare.getKVNamespace("POINTER");
  return {
    bucket: {
      async get(key) {
        const object = await (await objects()).get(key);
        return object ? new Uint8Array(await object.arrayBuffer()) : undefined;
      },
      async put(key, content) {
        await (await objects()).put(key, new Blob(["path" in content ? await readFile(content.path) : content]));
      },
    },
    pointer: {
      get: async () => (await (await values()).get(POINTER_KEY, "text")) ?? undefined,
      set: async (id) => (await values()).put(POINTER_KEY, id),
    },
  };
}

/** All five workers in workerd on 127.0.0.1, over a bucket and a namespace that last as long as they do. */
export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { port, fill, onOutput, adjust = (unchanged) => unchanged } = options;
  // The first worker is the one that gets the requests.
  const workers = await Promise.all(
    WORKERS.toReversed().map(async (worker) => adjust(await optionsOf(worker, options), worker)),
  );
  const [{ r2Buckets, kvNamespaces }] = workers.flat();
  const shared = {
    host: "127.0.0.1",
    cf: false,
    handleRuntimeStdio: (...outputs: Readable[]) => outputs.forEach(onOutput),
  };
  // The storage is filled before the port opens, so that whoever waits for the port finds a release.
  const miniflare = new Miniflare({
    ...shared,
    port: 0,
    modules: true,
    script: "export default {}",
    r2Buckets,
    kvNamespaces,
  });
  try {
    const storage = storageOf(miniflare);
    await fill(storage);
    await miniflare.setOptions({ ...shared, port, workers: workers.flat() });
    return { url: (await miniflare.ready).origin, miniflare, ...storage };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
