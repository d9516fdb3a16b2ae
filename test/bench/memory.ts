import { setTimeout as sleep } from "node:timers/promises";
import { deployableDataset, uploadDataset } from "../../infra/deploy/upload.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { startStack } from "../support/stack.ts";
import { largeRelease, usualRelease } from "./datasets.ts";
import { peakGrowth, withPid } from "./peak.ts";
import { line, seconds } from "./report.ts";

const entries = (logs, event) =>
  logs.filter((text) => text.startsWith(`{"event":"${event}"`)).map((text) => JSON.parse(text));

/** The whole Workflow, from the cron on. The process also holds the local stand-ins for R2 and the Workflow engine. */
async function benchWorkflow({ name, store, manifest }) {
  const stack = await withPid(() => startStack());
  await uploadDataset(await deployableDataset(new FolderStore(store), manifest), stack.bucket);
  const worker = await stack.miniflare.getWorker("mirlink-precompute");
  const value = await peakGrowth(stack.pid, async () => {
    await worker.scheduled();
    while (entries(stack.logs, "build").length === 0) await sleep(200);
  });
  const [{ status, reason }] = entries(stack.logs, "build");
  if (status !== "published") throw new Error(`The Workflow failed: ${reason}`);
  const built = JSON.parse(Buffer.from(await stack.bucket.get(`releases/${manifest.id}/manifest.json`)));
  if (JSON.stringify(built.objects) !== JSON.stringify(manifest.objects))
    throw new Error("The Workflow's bytes are not the CLI's.");
  await stack.stop();
  const steps = entries(stack.logs, "build-step").sort((a, b) => b.ms - a.ms);
  const total = steps.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  line(`Memory of the whole Workflow, ${name}`, `${steps.length} steps in ${seconds(total)}`, {
    value,
    unit: " MB",
    atMost: 110,
  });
  line(`Its longest step`, steps[0].step, { value: steps[0].ms / 1000, unit: " s", atMost: 120 });
}

export async function benchBuildMemory() {
  await benchWorkflow(await largeRelease());
  await benchWorkflow(await usualRelease());
}

/** Every kind of request, enough of them to fill the isolates' caches. */
async function useEveryRoute(url) {
  const ask = async (path, body) => {
    const init = body && {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    };
    const response = await fetch(url + path, init);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  };
  const json = async (path, body) => (await ask(path, body)).json();
  const diseases = (await json("/v1/mirnas/hsa-mir-10001/diseases?known=include&limit=10000")).results.map(
    ({ disease }) => disease.id,
  );
  const mirnas = (await json(`/v1/diseases/${diseases[0]}/mirnas?known=include&limit=10000`)).results.map(
    ({ mirna }) => mirna,
  );
  for (const disease of diseases) await json(`/v1/diseases/${disease}/mirnas`);
  for (const [place, disease] of diseases.slice(0, 40).entries()) {
    const mirna = mirnas[place];
    const reads = [
      `diseases/${disease}/mirnas/${mirna}`,
      `diseases/${disease}/similar`,
      `mirnas/${mirna}/similar`,
      `mirnas/${mirna}/diseases`,
    ];
    await Promise.all([...reads, `search?q=disease+${place}`].map((path) => json(`/v1/${path}`)));
    await json("/v1/rankings", { disease, seeds: mirnas.slice(place, place + 40) });
  }
  await json("/v1/rankings", {
    disease: diseases[0],
    candidates: Array.from({ length: 5000 }, (_, row) => `miR-${10_000 + row}`),
  });
  await (await ask("/v1/releases/current/scores.tsv")).body.pipeTo(new WritableStream());
}

/** Each worker gets a fresh workerd to itself, and reaches the others, or is reached, through sockets. */
export async function benchServingMemory() {
  const { name, store } = await largeRelease();
  const withSockets = (options) => ({ ...options, unsafeDirectSockets: [{ port: 0 }] });
  const gatewayBoundTo = async (stack, services) => {
    const bindings = {};
    for (const service of services) {
      const { host } = await stack.miniflare.unsafeGetDirectURL(`mirlink-${service}`);
      bindings[service.toUpperCase()] = { external: { address: host, http: {} } };
    }
    return (options, worker) =>
      worker === "gateway"
        ? withSockets({ ...options, serviceBindings: { ...options.serviceBindings, ...bindings } })
        : options;
  };
  for (const worker of ["gateway", "similarity", "midp", "spm"]) {
    const back = await withPid(() => startStack(store, { adjust: withSockets }));
    const adjust = await gatewayBoundTo(back, worker === "gateway" ? ["similarity", "midp", "spm"] : [worker]);
    const front = await withPid(() => startStack(store, { adjust }));
    const { origin } = await front.miniflare.unsafeGetDirectURL("mirlink");
    const value = await peakGrowth((worker === "gateway" ? front : back).pid, () => useEveryRoute(origin));
    await Promise.all([front.stop(), back.stop()]);
    line(`Memory of the ${worker} worker, ${name}`, "every route, and every disease's ranking", {
      value,
      unit: " MB",
      atMost: 64,
    });
  }
}
