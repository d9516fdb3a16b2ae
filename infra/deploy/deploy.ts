import { join } from "node:path";
import { DEPLOYED_DATASET_KEY } from "../../shared/dataset/deployed.ts";
import { InputError } from "../../shared/errors.ts";
import type { Manifest } from "../../shared/manifest/schema.ts";
import { checkHashes } from "../../shared/manifest/verify.ts";
import { RETIRED_MARK, retiredKey } from "../../shared/release/retired.ts";
import { counted } from "../../shared/text.ts";
import { currentRelease } from "../store/current.ts";
import { FolderStore } from "../store/folder.ts";
import { configPathOf, importWrangler, WORKERS } from "../workers.ts";
import { provideBucket, provideNamespace, remotePointer } from "./account.ts";
import { type DeployableDataset, deployableDataset, hasRelease, uploadDataset, uploadRelease } from "./upload.ts";
import { Wrangler } from "./wrangler.ts";

/** Wrangler's limit for one object. */
const MAX_UPLOAD_BYTES = 300 * 2 ** 20;

export interface DeployOptions {
  store: string;
  /** Replace a release that is already live. */
  activate?: boolean;
  notice(message: string): void;
}

interface Cargo {
  manifest: Manifest;
  /** Or why the release's sources are no longer to be had. */
  dataset: DeployableDataset | InputError;
}

/** All that can be checked without an account is, before anything is changed. */
async function cargoOf(store: FolderStore): Promise<Cargo> {
  const manifest = await currentRelease(store);
  await checkHashes(store, manifest);
  const dataset = await deployableDataset(store, manifest).catch((error: unknown) =>
    error instanceof InputError ? error : Promise.reject(error),
  );
  const large = [...manifest.objects, ...("files" in dataset ? dataset.files : [])].find(
    ({ bytes }) => bytes > MAX_UPLOAD_BYTES,
  );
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
    const uploaded = await hasRelease(store, id, bucket);
    // A rollback must work after its sources have moved on. A new release needs them, for the cron.
    if (dataset instanceof InputError && !uploaded) throw dataset;
    // What is about to go live on request is uploaded afresh, which also mends it.
    if (!uploaded || activate) {
      notice(`Uploading release ${id}`);
      await uploadRelease(store, manifest, bucket);
    }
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
    if (dataset instanceof InputError)
      notice("The release's sources have changed or moved, so the cron keeps its dataset.");
    else if (activate || !live || !(await bucket.get(DEPLOYED_DATASET_KEY))) {
      notice("Uploading the dataset for the cron");
      await uploadDataset(dataset, bucket);
    }
    if (live && live !== id) await bucket.put(retiredKey(live), RETIRED_MARK);
    if (live !== id) await pointer.set(id);
    return `Release ${id} is live${at}.`;
  });
}

function cargoText(cargo: Cargo | undefined, folder: string): string {
  if (!cargo) return `There is no release in ${folder} to upload yet. Make one with: mirlink build`;
  const { manifest, dataset } = cargo;
  if (dataset instanceof InputError) return `Only a rollback to release ${manifest.id} would work: ${dataset.message}.`;
  return `A deployment would upload release ${manifest.id} and ${counted(dataset.files.length, "source file")}.`;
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
  return [...lines, cargoText(cargo, folder), "Nothing was changed."].join("\n");
}
