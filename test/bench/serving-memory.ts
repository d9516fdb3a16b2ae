import { FolderStore } from "../../infra/store/folder.ts";
import { ALL_OF_HMDD, largeRelease } from "./datasets.ts";
import { CAPPED, memoryLine } from "./heap-cap.ts";
import { loneWorker } from "./lone-worker.ts";
import { peakGrowth, watchPeak } from "./peak.ts";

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

/** What the runtime itself holds on to: a worker with no state, which answers once per disease with two rows of zeros. */
async function serveZeros(folder, v8Flags) {
  const entry = `export default { fetch: () => new Response(new Float32Array(${2 * ALL_OF_HMDD.mirnas})) };`;
  const { url, pid, stop } = await loneWorker("spm", new FolderStore(folder), { entry, v8Flags });
  return peakGrowth(pid, async () => {
    for (let disease = 0; disease < ALL_OF_HMDD.diseases; disease++) await (await fetch(url)).arrayBuffer();
  }).finally(stop);
}

export async function benchServingMemory() {
  const { name, store } = await largeRelease();
  const [plain, capped] = [await serveEveryRoute(store, []), await serveEveryRoute(store, CAPPED)];
  for (const [load, words] of Object.entries({ once: "every route once", sustained: "then every disease's ranking" })) {
    for (const worker in plain[load])
      memoryLine(`the ${worker} worker, ${name}, ${words}`, plain[load][worker], capped[load][worker], 64);
  }
  memoryLine("a worker that answers as often with zeros", await serveZeros(store, []), await serveZeros(store, CAPPED));
}
