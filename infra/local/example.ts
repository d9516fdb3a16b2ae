import type { Catalogue } from "../../shared/release/catalogue.ts";
import { releaseKey } from "../../shared/release/layout.ts";
import { readRecord } from "../../shared/release/record.ts";
import type { StoreReader } from "../../shared/store/store.ts";

/** A disease that is sure to have a ranking in this release: the one with the most known miRNAs. */
export async function exampleDisease(store: StoreReader, release: string): Promise<string> {
  const { diseases, diseaseDegrees } = await readRecord<Catalogue>(store, releaseKey(release, "catalogue"));
  return diseases[diseaseDegrees.indexOf(Math.max(...diseaseDegrees))].name;
}
