import { type Dataset, fileNameOf, type SourceEntry } from "../dataset/manifest.ts";
import { InputError } from "../errors.ts";
import { FORMAT_VERSION } from "../release/layout.ts";
import { Digester, hashOfText } from "../store/digest.ts";
import type { Bytes } from "../store/store.ts";
import { MAX_SOURCE_BYTES } from "./limits.ts";
import type { BuildInputs, BuildPlan, Source } from "./plan.ts";

/** Changes whenever the same inputs would give other bytes, so that an id always means one release. */
export const ALGORITHM_VERSION = 1;

export type OpenLocation = (from: string) => Promise<ReadableStream<Bytes>>;

/** A plan, and where the file with each hash is to be had. */
export interface LocatedPlan {
  plan: BuildPlan;
  locations: Record<string, string>;
}

async function describe({ role, from, encoding, terms }: SourceEntry, open: OpenLocation): Promise<Source> {
  const file = fileNameOf(from);
  const digester = new Digester();
  for await (const chunk of await open(from)) {
    if (digester.add(chunk) > MAX_SOURCE_BYTES) {
      throw new InputError(`${file} is over the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MiB for a source file`);
    }
  }
  return { role, file, ...digester.finish(), encoding, terms };
}

/** Reads every source once, to name the release that they would give. */
export async function planBuild(dataset: Dataset, open: OpenLocation, untilPmid?: number): Promise<LocatedPlan> {
  const { name, notice, parameters, seed, entries } = dataset;
  const sources: Source[] = [];
  for (const entry of entries) sources.push(await describe(entry, open));
  const inputs: BuildInputs = { dataset: name, notice, sources, parameters, seed, untilPmid };
  const id = hashOfText(JSON.stringify([FORMAT_VERSION, ALGORITHM_VERSION, inputs])).slice(0, 16);
  const locations = Object.fromEntries(sources.map(({ sha256 }, index) => [sha256, entries[index].from]));
  return { plan: { id, ...inputs }, locations };
}
