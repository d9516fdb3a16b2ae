import { mkdir } from "node:fs/promises";
import lockfile from "proper-lockfile";
import type { FolderStore } from "../store/folder.ts";

/** A killed build's lock is taken over after this long. */
const STALE_MS = 5000;

/** One build at a time in a store, so that each may sweep up after those that were killed. */
export async function withBuildLock<T>(store: FolderStore, onWait: () => void, work: () => Promise<T>): Promise<T> {
  await mkdir(store.folder, { recursive: true });
  // A lock lost while the machine slept is no cause to stop: the gate still checks every byte.
  const options = { lockfilePath: store.pathOf("build.lock"), stale: STALE_MS, onCompromised: () => {} };
  const release = await lockfile.lock(store.folder, options).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    onWait();
    return lockfile.lock(store.folder, { ...options, retries: { forever: true, minTimeout: 250, maxTimeout: 250 } });
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
