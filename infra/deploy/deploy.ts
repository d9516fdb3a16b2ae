import { join } from "node:path";
import { InputError } from "../../shared/errors.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import { checkHashes } from "../../shared/manifest/verify.ts";
import { counted } from "../../shared/text.ts";
import { currentRelease } from "../store/current.ts";
import { FolderStore } from "../store/folder.ts";
import { configPathOf, importWrangler, WORKERS } from "../workers.ts";
import { provideBucket, provideNamespace, remotePointer } from "./account.ts";
import { type DeployableDataset, deployableDataset, uploadDataset, uploadRelease } from "./upload.ts";
import { Wrangler } from "./wrangler.ts";

/** Wrangler's limit for one object. */
const MAX_UPLOAD_BYTES = 300 * 2 ** 20;

export interface DeployOptions {
  store: string;
  /** Replace a release that is already live. */
  activate?: boolean;
  notice(message: string): void;
}

/** All that can be checked without an account is, before anything is changed. */
async function cargoOf(store: FolderStore): Promise<{ manifest: Manifest; dataset: DeployableDataset }> {
  const manifest = await currentRelease(store);
  await checkHashes(store, manifest);
  const dataset = await deployableDataset(store, manifest);
  const large = [...manifest.objects, ...dataset.files].find(({ bytes }) => bytes > MAX_UPLOAD_BYTES);
  if (large)
    throw new InputError(`${large.file} is over wrangler's limit of ${MAX_UPLOAD_BYTES / 2 ** 20} MiB for an upload`);
  return { manifest, dataset };
}

async function storageNames(): Promise<{ bucket: string; namespace: string }> {
  const config = (await importWrangler()).unstable_readConfig({ config: configPathOf("gateway") });
  return { bucket: config.r2_buckets[0].bucket_name, namespace: config.kv_namespaces[0].id };
}

/** Returns a sentence on what is live now. */
export async function deploy({ store: folder, activate, notice }: DeployOptions): Promise<string> {
  const store = new FolderStore(folder);
  const { manifest, dataset } = await cargoOf(store);
  const { id } = manifest;
  const names = await storageNames();
  return Wrangler.use(async (wrangler) => {
    notice("Finding or creating the bucket and the namespace");
    const bucket = await provideBucket(wrangler, names.bucket);
    const namespaceId = await provideNamespace(wrangler, names.namespace);
    notice(`Uploading release ${id}`);
    await uploadRelease(store, manifest, bucket);
    let address: string | undefined;
    for (const worker of WORKERS) {
      notice(`Deploying the ${worker} worker`);
      const output = await wrangler.run("deploy", "--config", await wrangler.configure(worker, namespaceId));
      address = /https:\/\/\S+\.workers\.dev/.exec(output)?.[0];
    }
    const at = address ? ` at ${address}` : "";
    const pointer = remotePointer(wrangler, namespaceId);
    const live = await pointer.get();
    // The dataset goes with the release: the cron would otherwise replace the live one from other sources.
    if (live && live !== id && !activate) {
      return `Release ${id} is uploaded. Release ${live} stays live${at}, with its dataset; --activate replaces both.`;
    }
    notice("Uploading the dataset for the cron");
    await uploadDataset(dataset, bucket);
    if (live !== id) await pointer.set(id);
    return `Release ${id} is live${at}.`;
  });
}

/** Wrangler reads and packs every worker as it would for an upload. Nothing leaves the machine. */
export async function rehearse({ store: folder, notice }: DeployOptions): Promise<string> {
  const store = new FolderStore(folder);
  const cargo = (await store.pointer.get()) ? await cargoOf(store) : undefined;
  const lines = await Wrangler.use(async (wrangler) => {
    const sizes: string[] = [];
    for (const worker of WORKERS) {
      notice(`Checking the ${worker} worker`);
      const config = await wrangler.configure(worker, "0".repeat(32));
      const output = await wrangler.run(
        "deploy",
        "--config",
        config,
        "--dry-run",
        "--outdir",
        join(wrangler.folder, worker),
      );
      sizes.push(`${worker}: ${/Total Upload: (.*)/.exec(output)?.[1] ?? "valid"}`);
    }
    return sizes;
  });
  const upload = cargo
    ? `A deployment would upload release ${cargo.manifest.id} and ${counted(cargo.dataset.files.length, "source file")}.`
    : `There is no release in ${folder} to upload yet. Make one with: mirlink build`;
  return [...lines, upload, "Nothing was changed."].join("\n");
}
