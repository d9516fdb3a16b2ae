import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { type Dataset, isUrl, parseManifest, type SourceEntry } from "../../shared/dataset/manifest.ts";
import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import type { Source } from "../../shared/dataset/plan.ts";
import { type LocatedPlan, planBuild } from "../../shared/dataset/planning.ts";
import { InputError } from "../../shared/errors.ts";
import type { Chunks } from "../../shared/store/store.ts";
import { packagePath } from "../package-path.ts";
import { DEFAULT_STORE, FolderStore, streamFile } from "../store/folder.ts";
import { type DownloadOptions, download } from "./downloads.ts";

const SHIPPED = ["starter", "hmdd"];

export interface DatasetChoice extends DownloadOptions {
  /** A shipped dataset's name, or a manifest's path. */
  dataset?: string;
  /** The user's own files: added to `dataset`, or a dataset by themselves. */
  associations?: string[];
  untilPmid?: number;
  /** The folder that keeps downloads. */
  store?: string;
}

export interface LoadedDataset extends LocatedPlan {
  /** With absolute paths. */
  dataset: Dataset;
  openSource(source: Source): Promise<Chunks>;
}

function existingFile(path: string, problem: string): string {
  if (!existsSync(path) || statSync(path).isDirectory()) throw new InputError(problem);
  return path;
}

async function readManifest(name: string): Promise<Dataset> {
  const path = SHIPPED.includes(name)
    ? packagePath("infra/datasets", name, "dataset.json")
    : existingFile(name, `"${name}" is neither a manifest file nor one of the datasets ${SHIPPED.join(", ")}`);
  const dataset = parseManifest(path, await readFile(path));
  return { ...dataset, entries: dataset.entries.map((entry) => located(entry, dirname(path))) };
}

function located(entry: SourceEntry, folder: string): SourceEntry {
  if (isUrl(entry.from)) return entry;
  const path = resolve(folder, entry.from);
  return { ...entry, from: existingFile(path, `${path}: no such file (given as ${entry.role})`) };
}

async function chosenDataset({ dataset, associations = [] }: DatasetChoice): Promise<Dataset> {
  const own = associations.map((from) => located({ role: "associations", from }, "."));
  if (own.length === 0) return readManifest(dataset ?? "starter");
  if (!dataset) return { name: "custom", seed: 1, parameters: DEFAULT_PARAMETERS, entries: own };
  const base = await readManifest(dataset);
  // The order that a manifest would give, so that the deployed dataset has the same id.
  const split = base.entries.findLastIndex(({ role }) => role === "associations") + 1;
  return { ...base, name: `${base.name}+custom`, entries: base.entries.toSpliced(split, 0, ...own) };
}

/** Finds, downloads and hashes the sources that a command's options name. */
export async function loadDataset(choice: DatasetChoice): Promise<LoadedDataset> {
  const chosen = await chosenDataset(choice);
  const dataset = { ...chosen, untilPmid: choice.untilPmid ?? chosen.untilPmid };
  const store = new FolderStore(choice.store ?? DEFAULT_STORE);
  const entries: SourceEntry[] = [];
  for (const entry of dataset.entries) {
    entries.push(isUrl(entry.from) ? { ...entry, from: await download(entry.from, store, choice) } : entry);
  }
  const { plan, locations } = await planBuild({ ...dataset, entries }, streamFile);
  return { dataset, plan, locations, openSource: ({ sha256 }) => streamFile(locations[sha256]) };
}
