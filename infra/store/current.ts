import { InputError, StoreError } from "../../shared/errors.ts";
import { readManifest } from "../../shared/manifest/file.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import type { FolderStore } from "./folder.ts";

export async function currentRelease(store: FolderStore): Promise<Manifest> {
  const id = await store.pointer.get();
  if (!id) throw new InputError(`there is no release in ${store.folder}. Make one with: mirlink build`);
  const manifest = await readManifest(store, id);
  if (!manifest) throw new StoreError(`the current release, ${id}, has no manifest in ${store.folder}`);
  return manifest;
}
