import { StoreError } from "../errors.ts";
import { FORMAT_VERSION, RELEASE_ID, releaseKey } from "../release/layout.ts";
import type { Bytes, StoreReader } from "../store/store.ts";
import { type Manifest, manifestSchema } from "./schema.ts";

export const encodeManifest = (manifest: Manifest): Bytes =>
  new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`) as Bytes;

function parsed(bytes: Bytes): { formatVersion?: unknown } | null {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

export function decodeManifest(bytes: Bytes, id: string): Manifest {
  const json = parsed(bytes);
  const version = json?.formatVersion;
  if (typeof version === "number" && version !== FORMAT_VERSION) {
    throw new StoreError(
      `release ${id} has format version ${version}, and this mirlink reads version ${FORMAT_VERSION}`,
    );
  }
  const { data } = manifestSchema.safeParse(json);
  if (data?.id !== id) throw new StoreError(`${releaseKey(id, "manifest")} is corrupt`);
  return data;
}

/** Undefined for a release that has not been published. */
export async function readManifest(store: StoreReader, id: string): Promise<Manifest | undefined> {
  const bytes = RELEASE_ID.test(id) ? await store.read(releaseKey(id, "manifest")) : undefined;
  return bytes && decodeManifest(bytes, id);
}
