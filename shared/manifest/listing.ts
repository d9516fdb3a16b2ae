import type { ReleaseList } from "../api/release.ts";
import { StoreError } from "../errors.ts";
import { RELEASES_PREFIX, releaseIdOf, releaseKey } from "../release/layout.ts";
import type { StoreReader } from "../store/store.ts";
import { readManifest } from "./file.ts";

type Entry = ReleaseList["results"][number];

async function summaryOf(store: StoreReader, id: string): Promise<Partial<Entry>> {
  try {
    const manifest = await readManifest(store, id);
    if (!manifest) return { problem: "its name is not a release id" };
    const { dataset, notice, counts, newestPmid } = manifest;
    return { dataset, notice, mirnas: counts.mirnas, diseases: counts.diseases, pairs: counts.pairs, newestPmid };
  } catch (error) {
    if (error instanceof StoreError) return { problem: error.message };
    throw error;
  }
}

/** A release is published once it has a manifest. One that cannot be read is listed with the reason. */
export async function listReleases(store: StoreReader, current?: string): Promise<ReleaseList> {
  const manifests = (await store.list(RELEASES_PREFIX))
    .filter(({ key }) => key === releaseKey(releaseIdOf(key), "manifest"))
    .sort((a, b) => b.modified.getTime() - a.modified.getTime());
  const results = manifests.map(async ({ key, modified }): Promise<Entry> => {
    const id = releaseIdOf(key);
    return { id, current: id === current, storedAt: modified.toISOString(), ...(await summaryOf(store, id)) };
  });
  return { current, results: await Promise.all(results) };
}
