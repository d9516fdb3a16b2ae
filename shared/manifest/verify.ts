import { StoreError } from "../errors.ts";
import { MATRIX_NAMES, matrixFile, releasePrefix } from "../release/layout.ts";
import { streamRows } from "../release/matrix-file.ts";
import { digestOf } from "../store/digest.ts";
import { type StoreReader, streamRequired } from "../store/store.ts";
import { readManifest } from "./file.ts";
import type { Manifest } from "./schema.ts";

/** Every object is there, at its size. This costs one listing. */
export async function checkPresence(store: StoreReader, { id, objects }: Manifest): Promise<void> {
  const sizes = new Map((await store.list(releasePrefix(id))).map(({ key, size }) => [key, size]));
  for (const { file, bytes } of objects) {
    const key = releasePrefix(id) + file;
    if (sizes.get(key) !== bytes)
      throw new StoreError(`${key} is ${sizes.has(key) ? "corrupt" : "missing from the store"}`);
  }
}

/** Every object is there, with its hash. */
export async function checkHashes(store: StoreReader, { id, objects }: Manifest): Promise<void> {
  for (const { file, sha256 } of objects) {
    const key = releasePrefix(id) + file;
    if ((await digestOf(await streamRequired(store, key))).sha256 !== sha256) throw new StoreError(`${key} is corrupt`);
  }
}

export async function isWhole(store: StoreReader, id: string): Promise<boolean> {
  try {
    const manifest = await readManifest(store, id);
    if (manifest) await checkHashes(store, manifest);
    return manifest !== undefined;
  } catch (error) {
    if (error instanceof StoreError) return false;
    throw error;
  }
}

/** Every matrix has its shape, and every score is a number. */
export async function checkScores(store: StoreReader, { id, counts }: Manifest): Promise<void> {
  for (const name of MATRIX_NAMES) {
    const file = matrixFile(id, name, counts);
    for await (const row of streamRows(store, file)) {
      let total = 0;
      for (let column = 0; column < row.length; column++) total += row[column];
      if (!Number.isFinite(total)) throw new StoreError(`${file.key} holds a score that is not finite`);
    }
  }
}
