import { availableParallelism } from "node:os";
import type { BuildPlan } from "../../shared/dataset/plan.ts";
import { StoreError } from "../../shared/errors.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import { activateRelease, currentManifest, publishRelease, removeLeftovers } from "../../shared/pipeline/publish.ts";
import { type DatasetChoice, loadDataset } from "../dataset/load.ts";
import { rememberDataset } from "../dataset/origin.ts";
import { FolderStore } from "../store/folder.ts";
import { withBuildLock } from "./lock.ts";
import { runOnThreads } from "./threads.ts";

export interface BuildOptions extends DatasetChoice {
  store: string;
  threads?: number;
  /** Publish even if the data or the accuracy fell sharply. */
  allowFall?: boolean;
  progress(message: string): void;
  notice(message: string): void;
}

export interface BuildResult {
  manifest: Manifest;
  /** False if the store already had this release. */
  built: boolean;
}

/** Only a newer edition of the same files can have fallen. Any other dataset was chosen on purpose. */
function isEditionOf(current: Manifest, plan: BuildPlan): boolean {
  const shape = ({ dataset, untilPmid, parameters, sources }: Manifest | BuildPlan): string =>
    JSON.stringify([dataset, untilPmid, parameters, sources.map(({ file }) => file)]);
  return shape(current) === shape(plan);
}

/** A killed build leaves its work folder, which names it. Nothing else in the folder is touched. */
async function sweep(store: FolderStore): Promise<void> {
  const ids = (await store.list("work/")).flatMap(({ key }) => /^work\/([0-9a-f]{16})\//.exec(key)?.[1] ?? []);
  for (const id of new Set(ids)) await removeLeftovers(store, id);
  await store.removeDrafts();
}

async function buildLocked(store: FolderStore, options: BuildOptions): Promise<BuildResult> {
  const { progress, notice, threads = availableParallelism() } = options;
  await sweep(store);
  progress("Reading the sources");
  const { dataset, plan, locations } = await loadDataset({
    ...options,
    onDownload: (url) => notice(`Downloading ${url}`),
  });
  let manifest = await activateRelease(store, store.pointer, plan.id).catch((error: unknown) => {
    if (!(error instanceof StoreError)) throw error;
    notice(`Building release ${plan.id} again, since ${error.message}.`);
    return undefined;
  });
  const built = !manifest;
  try {
    if (!manifest) {
      await runOnThreads({ plan, locations }, store, threads, progress);
      progress("Checking the release");
      const current = options.allowFall ? undefined : await currentManifest(store, store.pointer);
      manifest = await publishRelease(store, plan.id, current && isEditionOf(current, plan) ? current : undefined);
    }
    await rememberDataset(store, plan.id, dataset);
    await store.pointer.set(plan.id);
    return { manifest, built };
  } finally {
    await removeLeftovers(store, plan.id);
  }
}

/** Builds a release in a folder, unless it is there already, and makes it current. */
export function buildRelease(options: BuildOptions): Promise<BuildResult> {
  const store = new FolderStore(options.store);
  const onWait = (): void => options.notice(`Waiting for another build in ${options.store} to end.`);
  return withBuildLock(store, onWait, () => buildLocked(store, options));
}
