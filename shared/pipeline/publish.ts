import { InputError, StoreError } from "../errors.ts";
import { sharpFalls } from "../manifest/falls.ts";
import { decodeManifest, readManifest } from "../manifest/file.ts";
import type { Manifest } from "../manifest/schema.ts";
import { checkHashes, checkScores } from "../manifest/verify.ts";
import { releaseKey, releasePrefix, workKey } from "../release/layout.ts";
import type { Pointer } from "../store/pointer.ts";
import { readRequired, type Store, type StoreReader } from "../store/store.ts";
import { draftManifestKey } from "./steps.ts";

/** The release is sound, but much poorer than the current one. */
export class SharpFallError extends InputError {}

/** The release to hold a new one against. One that cannot be read must not block its own replacement. */
export async function currentManifest(store: StoreReader, pointer: Pointer): Promise<Manifest | undefined> {
  const id = await pointer.get();
  if (!id) return undefined;
  return readManifest(store, id).catch((error: unknown) =>
    error instanceof StoreError ? undefined : Promise.reject(error),
  );
}

/** The gate. Writing the manifest publishes a release, so that comes only after every check. */
export async function publishRelease(store: Store, id: string, baseline?: Manifest): Promise<Manifest> {
  const draft = await readRequired(store, draftManifestKey(id));
  const manifest = decodeManifest(draft, id);
  await checkHashes(store, manifest);
  await checkScores(store, manifest);
  const falls = baseline ? sharpFalls(baseline, manifest) : [];
  if (falls.length > 0) {
    throw new SharpFallError(
      `the new release was not published: against release ${baseline?.id}, ${falls.join(", and ")}`,
    );
  }
  await store.write(releaseKey(id, "manifest"), draft);
  return manifest;
}

/** Moves the pointer to a published release, if it is still whole. Undefined if there is no such release. */
export async function activateRelease(store: StoreReader, pointer: Pointer, id: string): Promise<Manifest | undefined> {
  const manifest = await readManifest(store, id);
  if (!manifest) return undefined;
  await checkHashes(store, manifest);
  await pointer.set(id);
  return manifest;
}

/** Removes what a build left. A published release stays, whatever its state, since users pin it. */
export async function removeLeftovers(store: Store, id: string): Promise<void> {
  const objects = await store.list(releasePrefix(id));
  const published = objects.some(({ key }) => key === releaseKey(id, "manifest"));
  const leftovers = [...(published ? [] : objects), ...(await store.list(workKey(id, "")))];
  await store.remove(leftovers.map(({ key }) => key));
}
