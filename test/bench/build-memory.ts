import { readFileSync } from "node:fs";
import { request } from "node:http";
import { loadDataset } from "../../infra/dataset/load.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { readManifest } from "../../shared/manifest/file.ts";
import { temporaryFolder } from "../support/cli.ts";
import { largeRelease, usualRelease } from "./datasets.ts";
import { CAPPED, memoryLine } from "./heap-cap.ts";
import { loneWorker } from "./lone-worker.ts";
import { peakGrowth } from "./peak.ts";
import { line, seconds } from "./report.ts";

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
