import { readFileSync } from "node:fs";
import { request } from "node:http";
import { loadDataset } from "../../infra/dataset/load.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { readManifest } from "../../shared/manifest/file.ts";
import { temporaryFolder } from "../support/cli.ts";
import { largeRelease, usualRelease } from "./datasets.ts";
import { loneWorker } from "./lone-worker.ts";
import { peakGrowth, watchPeak } from "./peak.ts";
import { line, seconds } from "./report.ts";

// Local workerd has no memory limit, so V8 lets garbage pile up. Under a cap, what is live must fit or the process dies.
const HEAP_CAP_MIB = 32;
const CAPPED = [`--max-old-space-size=${HEAP_CAP_MIB}`, "--max-semi-space-size=1"];

/** Runs the real Workflow class, without the engine that would retry its steps. */
const WORKFLOW_ENTRY = `import { BuildWorkflow } from "./worker.js";
  export default { async fetch(request, env) {
    await BuildWorkflow.prototype.run.call({ env }, { payload: await request.json() }, { do: (_, __, work) => work() });
    return new Response();
  } };`;

/** `fetch` would give up after five minutes. */
const post = (url, body) =>
  new Promise((resolve, reject) => request(url, { method: "POST" }, resolve).on("error", reject).end(body));

async function runWorkflow({ path, manifest }, v8Flags) {
  const store = new FolderStore(temporaryFolder());
  const { plan, locations } = await loadDataset({ dataset: path });
  for (const [hash, file] of Object.entries(locations)) {
    await store.write(hash, readFileSync(file));
    locations[hash] = `r2:${hash}`;
  }
  const worker = await loneWorker("precompute", store, { entry: WORKFLOW_ENTRY, v8Flags });
  const order = JSON.stringify({ plan, locations, build: { id: "1" } });
  const megabytes = await peakGrowth(worker.pid, () => post(worker.url, order)).finally(worker.stop);
  if (JSON.stringify(await readManifest(store, plan.id)) !== JSON.stringify(manifest)) {
    throw new Error(`The Workflow did not give the CLI's release: ${worker.logs.at(-1)}`);
  }
  const steps = worker.logs.map((text) => JSON.parse(text)).filter(({ event }) => event === "build-step");
  return { megabytes, steps: steps.sort((a, b) => b.ms - a.ms) };
}

function memoryLine(work, plain, capped, atMost) {
  const detail = `${Math.round(capped)} MB with the heap capped at ${HEAP_CAP_MIB} MiB`;
  line(`Memory of ${work}`, detail, { value: plain, unit: " MB", atMost });
}

export async function benchBuildMemory() {
  for (const release of [await largeRelease(), await usualRelease()]) {
    const [{ megabytes, steps }, capped] = await Promise.all([runWorkflow(release, []), runWorkflow(release, CAPPED)]);
    memoryLine(`all build steps in one isolate, ${release.name}`, megabytes, capped.megabytes, 110);
    const total = seconds(steps.reduce((sum, { ms }) => sum + ms, 0) / 1000);
    line("The longest of those steps", `${steps.length} steps in ${total}`, {
      value: steps[0].ms / 1000,
      unit: " s",
      atMost: 120,
    });
  }
}

/** Asks every route once, calls `afterEachRoute`, and then ranks every disease, which fills the isolates' caches. */
async function useEveryRoute(url, afterEachRoute) {
  const ask = async (path, body) => {
    const init = body && {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    };
    const response = await fetch(`${url}/v1/${path}`, init);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  };
  const json = async (path, body) => (await ask(path, body)).json();
  const mirna = "hsa-mir-10001";
  const diseases = (await json(`mirnas/${mirna}/diseases?known=include&limit=10000`)).results.map(
    ({ disease }) => disease.id,
  );
  const [disease] = diseases;
  const seeds = (await json(`diseases/${disease}/mirnas?limit=40`)).results.map((result) => result.mirna);
  for (const path of [
    `diseases/${disease}/mirnas/${mirna}`,
    `diseases/${disease}/similar`,
    `mirnas/${mirna}/similar`,
    "search?q=disease",
  ])
    await json(path);
  await json("rankings", {
    disease,
    seeds,
    candidates: Array.from({ length: 5000 }, (_, row) => `miR-${10_000 + row}`),
  });
  await (await ask("releases/current/scores.tsv")).body.pipeTo(new WritableStream());
  afterEachRoute();
  for (const each of diseases) await json(`diseases/${each}/mirnas`);
}

/** Each serving worker's growth in MB, by name. */
async function serveEveryRoute(folder, v8Flags) {
  const store = new FolderStore(folder);
  const workers = {};
  const peers = {};
  try {
    for (const name of ["similarity", "midp", "spm"]) {
      workers[name] = await loneWorker(name, store, { v8Flags });
      peers[name.toUpperCase()] = workers[name].url;
    }
    workers.gateway = await loneWorker("gateway", store, { peers, v8Flags });
    const peaks = Object.entries(workers).map(([name, { pid }]) => [name, watchPeak(pid)]);
    const growths = () => Object.fromEntries(peaks.map(([name, growth]) => [name, growth()]));
    let once;
    await useEveryRoute(workers.gateway.url, () => {
      once = growths();
    });
    return { once, sustained: growths() };
  } finally {
    for (const { stop } of Object.values(workers)) stop();
  }
}

export async function benchServingMemory() {
  const { name, store } = await largeRelease();
  const [plain, capped] = [await serveEveryRoute(store, []), await serveEveryRoute(store, CAPPED)];
  for (const [load, words] of Object.entries({ once: "every route once", sustained: "then every disease's ranking" })) {
    for (const worker in plain[load])
      memoryLine(`the ${worker} worker, ${name}, ${words}`, plain[load][worker], capped[load][worker], 64);
  }
}
