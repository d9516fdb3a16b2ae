import type { NameReport } from "../corpus/report.ts";
import type { BuildPlan, Source } from "../dataset/plan.ts";
import { checkPlan, type LocatedPlan, type OpenLocation } from "../dataset/planning.ts";
import type { Workspace } from "../linalg/workspace.ts";
import { describeRelease } from "../manifest/describe.ts";
import { encodeManifest } from "../manifest/file.ts";
import type { Manifest } from "../manifest/schema.ts";
import type { MergeRecord } from "../merge/record.ts";
import { catalogueOf } from "../release/catalogue.ts";
import { RELEASE_OBJECTS, releaseKey, releasePrefix, workKey } from "../release/layout.ts";
import { readRecord, writeRecord } from "../release/record.ts";
import { Digester, digestOf } from "../store/digest.ts";
import { type Chunks, type Store, streamRequired } from "../store/store.ts";
import { Networks } from "./networks.ts";
import { readingStages } from "./reading-steps.ts";
import { scoringStages } from "./scoring-steps.ts";
import type { Stage, Step } from "./step.ts";

const sourceKey = ({ id }: BuildPlan, { sha256 }: Source): string => workKey(id, `source-${sha256}`);

export const draftManifestKey = (id: string): string => workKey(id, "manifest.json");

/** The release's id already names the bytes, so other bytes must never be read under it. */
async function* unchanged(source: Source, chunks: Chunks): Chunks {
  const digester = new Digester();
  let intact = source.bytes === 0;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const bytes = digester.add(chunk);
    // The last chunk is held back until the hash is known, so a store never completes a wrong copy.
    intact = bytes === source.bytes && digester.finish().sha256 === source.sha256;
    if (bytes >= source.bytes && !intact) break;
    yield chunk;
  }
  if (!intact) throw new Error(`${source.file} changed, or was cut short, after the build began`);
}

function copyStage({ plan, locations }: LocatedPlan, open: OpenLocation): Stage {
  const distinct = new Map(plan.sources.map((source) => [source.sha256, source]));
  return [...distinct.values()].map((source, index) => ({
    name: `copy source ${index + 1} of ${distinct.size}`,
    async run({ store }) {
      const chunks = unchanged(source, await open(locations[source.sha256]));
      await store.write(sourceKey(plan, source), { length: source.bytes, chunks });
    },
  }));
}

const catalogueStep = (networks: Networks): Step => ({
  name: "write the catalogue",
  async run(context) {
    const { plan, store } = context;
    await writeRecord(store, releaseKey(plan.id, "catalogue"), catalogueOf(await networks.whole(context)));
  },
});

const manifestStep = (networks: Networks): Step => ({
  name: "draft the manifest",
  async run(context) {
    const { plan, store } = context;
    const objects: Manifest["objects"] = [];
    for (const file of RELEASE_OBJECTS) {
      objects.push({ file, ...(await digestOf(await streamRequired(store, releasePrefix(plan.id) + file))) });
    }
    const network = await networks.whole(context);
    const { summary } = await readRecord<NameReport>(store, releaseKey(plan.id, "nameReport"));
    const merge = await readRecord<MergeRecord>(store, releaseKey(plan.id, "merge"));
    const manifest = describeRelease(plan, { network, summary, merge, objects });
    await store.write(draftManifestKey(plan.id), encodeManifest(manifest));
  },
});

/** The one list of steps that both runners execute. It ends in a draft, which `publishRelease` checks. */
export function buildStages(located: LocatedPlan, open: OpenLocation): Stage[] {
  const networks = new Networks();
  const [first, ...scoring] = scoringStages(located.plan, networks);
  return [
    copyStage(located, open),
    ...readingStages(),
    [...first, catalogueStep(networks)],
    ...scoring,
    [manifestStep(networks)],
  ];
}

export function runStep(step: Step, plan: BuildPlan, store: Store, workspace: Workspace): Promise<void> {
  checkPlan(plan);
  workspace.reset();
  return step.run({ plan, store, workspace, openSource: (source) => streamRequired(store, sourceKey(plan, source)) });
}
