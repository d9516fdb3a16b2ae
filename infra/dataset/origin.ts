import { type Dataset, formatManifest, parseManifest } from "../../shared/dataset/manifest.ts";
import type { Bytes, Store } from "../../shared/store/store.ts";

// A release holds no paths or URLs, so where its sources came from is kept beside it, for `deploy`.
const keyOf = (release: string): string => `origins/${release}.json`;

export function rememberDataset(store: Store, release: string, dataset: Dataset): Promise<void> {
  return store.write(keyOf(release), new TextEncoder().encode(formatManifest(dataset)) as Bytes);
}

export async function recallDataset(store: Store, release: string): Promise<Dataset | undefined> {
  const bytes = await store.read(keyOf(release));
  return bytes && parseManifest(keyOf(release), bytes);
}
