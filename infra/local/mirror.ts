import { RELEASES_PREFIX, releaseIdOf, releaseKey } from "../../shared/release/layout.ts";
import type { FolderStore } from "../store/folder.ts";
import type { Storage } from "./runtime.ts";

/**
 * Returns a function that copies a folder's new releases into the local bucket, and follows its pointer if that has
 * moved. Objects are copied as they are, so a damaged release gets the answers that it would get when deployed.
 */
export function mirrorOf(store: FolderStore): (storage: Storage) => Promise<void> {
  const copied = new Map<string, number>();
  let followed: string | undefined;
  return async ({ bucket, pointer }) => {
    // The pointer is read first, so the release that it names is in the listing.
    const current = await store.pointer.get();
    const objects = await store.list(RELEASES_PREFIX);
    const manifests = objects
      .filter(
        ({ key, modified }) =>
          key === releaseKey(releaseIdOf(key), "manifest") && copied.get(key) !== modified.getTime(),
      )
      .sort((a, b) => a.modified.getTime() - b.modified.getTime());
    for (const manifest of manifests) {
      const others = objects.filter(
        (object) => object !== manifest && releaseIdOf(object.key) === releaseIdOf(manifest.key),
      );
      for (const { key } of [...others, manifest]) await bucket.put(key, { path: store.pathOf(key) });
      copied.set(manifest.key, manifest.modified.getTime());
    }
    if (current && current !== followed) await pointer.set(current);
    followed = current;
  };
}
