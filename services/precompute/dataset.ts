import { DEPLOYED_DATASET_KEY, STORED_PREFIX } from "../../shared/dataset/deployed.ts";
import { openUrl } from "../../shared/dataset/download.ts";
import { type Dataset, isUrl, parseManifest } from "../../shared/dataset/manifest.ts";
import type { OpenLocation } from "../../shared/dataset/planning.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import type { Bytes, StoreReader } from "../../shared/store/store.ts";

export async function readDeployedDataset(store: StoreReader): Promise<Dataset | undefined> {
  const bytes = await store.read(DEPLOYED_DATASET_KEY);
  return bytes && parseManifest(DEPLOYED_DATASET_KEY, bytes);
}

async function* download(url: string): AsyncGenerator<Bytes> {
  try {
    yield* await openUrl(url);
  } catch (error) {
    const Failure = error instanceof InputError ? InputError : Error;
    throw new Failure(`cannot download ${url} (${messageOf(error)})`);
  }
}

/** A deployed source is a URL or an object of the bucket. */
export function sourceOpener(store: StoreReader): OpenLocation {
  return async (from) => {
    if (isUrl(from)) return download(from);
    const stream = from.startsWith(STORED_PREFIX) && (await store.stream(from.slice(STORED_PREFIX.length)));
    if (!stream)
      throw new InputError(`the source ${from} is neither a URL nor "${STORED_PREFIX}" and a key in the bucket`);
    return stream;
  };
}
