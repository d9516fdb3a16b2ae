import { InputError } from "../errors.ts";
import { MAX_SOURCE_BYTES } from "../limits.ts";
import { FORMAT_VERSION } from "../release/layout.ts";
import { Digester, hashOfText } from "../store/digest.ts";
import type { Chunks } from "../store/store.ts";
import { type Dataset, fileNameOf, type SourceEntry } from "./manifest.ts";
import type { BuildInputs, BuildPlan, Source } from "./plan.ts";

/** Changes whenever the same inputs would give other bytes, so that an id always means one release. */
export const ALGORITHM_VERSION = 1;

export type OpenLocation = (from: string) => Promise<Chunks>;

/** A plan, and where the file with each hash is to be had. */
export interface LocatedPlan {
  plan: BuildPlan;
  locations: Record<string, string>;
}

async function describe({ role, from, name, encoding, terms }: SourceEntry, open: OpenLocation): Promise<Source> {
  const file = name ?? fileNameOf(from);
  const digester = new Digester();
  for await (const chunk of await open(from)) {
    if (digester.add(chunk) > MAX_SOURCE_BYTES) {
      throw new InputError(`${file} is over the limit of ${MAX_SOURCE_BYTES / 2 ** 20} MiB for a source file`);
    }
  }
  return { role, file, ...digester.finish(), encoding, terms };
}

const idOf = (inputs: BuildInputs): string =>
  hashOfText(JSON.stringify([FORMAT_VERSION, ALGORITHM_VERSION, inputs])).slice(0, 16);

/** A Workflow can outlive a deployment, and must not go on under an id that other code gave it. */
export function checkPlan({ id, ...inputs }: BuildPlan): void {
  if (id !== idOf(inputs)) throw new InputError("mirlink's algorithms were updated while the build was running");
}

/** Reads every source once, to name the release that they would give. */
export async function planBuild(dataset: Dataset, open: OpenLocation): Promise<LocatedPlan> {
  const { name, notice, parameters, seed, untilPmid, entries } = dataset;
  const sources: Source[] = [];
  for (const entry of entries) sources.push(await describe(entry, open));
  const inputs: BuildInputs = { dataset: name, notice, sources, parameters, seed, untilPmid };
  const locations = Object.fromEntries(sources.map(({ sha256 }, index) => [sha256, entries[index].from]));
  return { plan: { id: idOf(inputs), ...inputs }, locations };
}
