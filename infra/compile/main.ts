import { copyFile, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { packagePath } from "../package-path.ts";
import { WORKERS, type WorkerName } from "../workers.ts";
import { compileKernels } from "./kernels.ts";
import { compileWeb } from "./web.ts";

const KERNELS = packagePath("dist/kernels.wasm");

const BUNDLE = { absWorkingDir: packagePath(), bundle: true, format: "esm", logLevel: "warning" } as const;

/** The same bundle is served locally and deployed. */
async function compileWorker(worker: WorkerName): Promise<void> {
  const outdir = packagePath("dist/workers", worker);
  const { metafile } = await build({
    ...BUNDLE,
    entryPoints: [`services/${worker}/worker.ts`],
    outdir,
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*", "node:*", "*.wasm"],
    // An isolate keeps its script's text in memory. Names stay, for the stack traces in the log.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  if (imports.some(({ path }) => path.endsWith(".wasm"))) await copyFile(KERNELS, join(outdir, "kernels.wasm"));
}

async function compileCli(): Promise<void> {
  const threads = (await readdir(packagePath("infra"), { recursive: true })).filter((path) =>
    path.endsWith(".thread.ts"),
  );
  await build({
    ...BUNDLE,
    entryPoints: ["cli/main.ts", ...threads].map((path) => ({ in: join("infra", path), out: basename(path, ".ts") })),
    outdir: "dist/cli",
    platform: "node",
    packages: "external",
    splitting: true,
  });
}

await compileKernels(KERNELS);
await Promise.all(["dist/cli", "dist/workers"].map((path) => rm(packagePath(path), { recursive: true, force: true })));
await Promise.all([...WORKERS.map(compileWorker), compileCli(), compileWeb(packagePath("dist/web"))]);
