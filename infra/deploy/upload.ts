import { existsSync } from "node:fs";
import { DEPLOYED_DATASET_KEY, STORED_PREFIX } from "../../shared/dataset/deployed.ts";
import { formatManifest, isUrl } from "../../shared/dataset/manifest.ts";
import { InputError } from "../../shared/errors.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import { releaseKey, releasePrefix } from "../../shared/release/layout.ts";
import { digestOf } from "../../shared/store/digest.ts";
import { readRequired } from "../../shared/store/store.ts";
import { recallDataset } from "../dataset/origin.ts";
import { type FolderStore, streamFile } from "../store/folder.ts";

/** An R2 bucket, Cloudflare's or the local runtime's. */
export interface Bucket {
  get(key: string): Promise<Uint8Array | undefined>;
  put(key: string, content: { path: string } | Uint8Array): Promise<void>;
}

const sameBytes = (a: Uint8Array | undefined, b: Uint8Array): boolean => a !== undefined && Buffer.compare(a, b) === 0;

async function putAndReadBack(bucket: Bucket, key: string, bytes: Uint8Array): Promise<void> {
  await bucket.put(key, bytes);
  if (!sameBytes(await bucket.get(key), bytes)) throw new Error(`${key} did not read back as it was uploaded`);
}

/** Whether the bucket has published this very release. */
export async function hasRelease(store: FolderStore, id: string, bucket: Bucket): Promise<boolean> {
  const key = releaseKey(id, "manifest");
  return sameBytes(await bucket.get(key), await readRequired(store, key));
}

/** The manifest goes last, so a bucket that has it has the whole release. */
export async function uploadRelease(store: FolderStore, { id, objects }: Manifest, bucket: Bucket): Promise<void> {
  for (const key of objects.map(({ file }) => releasePrefix(id) + file))
    await bucket.put(key, { path: store.pathOf(key) });
  await putAndReadBack(bucket, releaseKey(id, "manifest"), await readRequired(store, releaseKey(id, "manifest")));
}

/** A release's dataset as the cron will see it: URLs stay, and local files become objects. */
export interface DeployableDataset {
  manifest: Uint8Array;
  files: { key: string; path: string; file: string; bytes: number }[];
}

export async function deployableDataset(store: FolderStore, { id, sources }: Manifest): Promise<DeployableDataset> {
  const dataset = await recallDataset(store, id);
  if (!dataset) throw new InputError(`the store does not say where release ${id}'s sources are. Build it again`);
  const files: DeployableDataset["files"] = [];
  for (const [index, entry] of dataset.entries.entries()) {
    const { from: path } = entry;
    if (isUrl(path)) continue;
    const { sha256, file, bytes } = sources[index];
    if (!existsSync(path) || (await digestOf(await streamFile(path))).sha256 !== sha256) {
      throw new InputError(`${path} has changed or moved since release ${id} was built. Build again first`);
    }
    // Wrangler puts a key into a URL as it is, so the user's file name stays out of it.
    const key = `sources/${sha256}`;
    files.push({ key, path, file, bytes });
    dataset.entries[index] = { ...entry, from: STORED_PREFIX + key, name: file };
  }
  return { manifest: new TextEncoder().encode(formatManifest(dataset)), files };
}

export async function uploadDataset({ manifest, files }: DeployableDataset, bucket: Bucket): Promise<void> {
  for (const { key, path } of files) await bucket.put(key, { path });
  await putAndReadBack(bucket, DEPLOYED_DATASET_KEY, manifest);
}
