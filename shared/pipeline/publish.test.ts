import { beforeAll, expect, test } from "vitest";
import { loadDataset } from "../../infra/dataset/load.ts";
import { streamFile } from "../../infra/store/folder.ts";
import { datedDataset } from "../../test/support/datasets.ts";
import { testWorkspace } from "../../test/support/workspace.ts";
import { decodeManifest, readManifest } from "../manifest/file.ts";
import { matrixFile, releaseKey } from "../release/layout.ts";
import { writeRows } from "../release/matrix-file.ts";
import { MemoryStore } from "../store/memory.ts";
import { publishRelease } from "./publish.ts";
import { buildStages, draftManifestKey, runStep } from "./steps.ts";

const drafted = new MemoryStore();
const workspace = testWorkspace();
let plan;
let steps;
let draft;

beforeAll(async () => {
  const located = await loadDataset({ dataset: datedDataset().path });
  plan = located.plan;
  steps = buildStages(located, streamFile).flat();
  for (const step of steps) await runStep(step, plan, drafted, workspace);
  draft = decodeManifest(await drafted.read(draftManifestKey(plan.id)), plan.id);
});

async function copy() {
  const store = new MemoryStore();
  for (const { key } of await drafted.list("")) await store.write(key, await drafted.read(key));
  return store;
}

async function expectRefusal(store, baseline, cause) {
  await expect(publishRelease(store, plan.id, baseline)).rejects.toThrow(cause);
  expect(await readManifest(store, plan.id)).toBeUndefined();
}

test("a sound release is published, also against its equal", async () => {
  const store = await copy();
  await publishRelease(store, plan.id, draft);
  expect(await readManifest(store, plan.id)).toEqual(draft);
});

test("a missing or altered object is refused", async () => {
  const store = await copy();
  await store.write(releaseKey(plan.id, "notes"), Uint8Array.of(1));
  await expectRefusal(store, undefined, /notes.bin is corrupt/);
  await store.remove([releaseKey(plan.id, "notes")]);
  await expectRefusal(store, undefined, /notes.bin is missing/);
});

test.each([Number.NaN, Number.POSITIVE_INFINITY])(
  "a score of %d is refused, although its hash is right",
  async (score) => {
    const store = await copy();
    await writeRows(store, matrixFile(plan.id, "spm", draft.counts), (row) => (row === 5 ? [score] : [0]));
    await runStep(steps.at(-1), plan, store, workspace);
    await expectRefusal(store, undefined, /spm.f32 holds a score that is not finite/);
  },
);

test("a sharp fall in the backtest is refused", async () => {
  const { merged } = draft.trackRecord;
  const better = { ...draft, trackRecord: { ...draft.trackRecord, merged: { ...merged, map: 1.4 * merged.map } } };
  await expectRefusal(await copy(), better, /the backtest's MAP fell/);
});

test("no step runs under an id that its inputs do not give", () => {
  expect(() => runStep(steps[0], { ...plan, seed: 2 }, new MemoryStore(), workspace)).toThrow(/updated while/);
});
