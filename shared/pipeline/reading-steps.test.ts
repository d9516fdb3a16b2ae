import { expect, test } from "vitest";
import { corpusOf, datasetOf } from "../../test/support/sources.ts";
import { VOCABULARIES } from "../../test/support/vocabularies.ts";
import { testWorkspace } from "../../test/support/workspace.ts";
import { readNotes } from "../corpus/notes.ts";
import { WORKER_ARENA_BYTES } from "../limits.ts";
import { releaseKey, releasePrefix } from "../release/layout.ts";
import { readRecord } from "../release/record.ts";
import { MemoryStore } from "../store/memory.ts";
import { readingStages } from "./reading-steps.ts";

const SOURCES = {
  associations:
    "miRNA,disease,PMID,category,description\nmiR-21,lung cancer,7,tissue,Raised\nmiR-34,Odd Fever,8,serum,Lower\nmiR-17,NSCLC,9,,\n",
  ...VOCABULARIES,
  mirnaTargets: "miRNA,gene\nmiR-21,PTEN\n",
  diseaseGenes: "disease,gene\nlung cancer,TP53\nNSCLC,EGFR\n",
  geneNetwork: "TP53\tEGFR\t0.5\n",
};

async function built(arrange = (stage) => stage) {
  const { plan, openSource } = datasetOf(SOURCES);
  const store = new MemoryStore();
  for (const step of readingStages().flatMap(arrange))
    await step.run({ plan, store, openSource, workspace: testWorkspace(WORKER_ARENA_BYTES) });
  return store;
}

test("the steps store what readCorpus gives", async () => {
  const store = await built();
  const { network, familyReports, mirnaVocabulary, diseaseVocabulary, report } = await corpusOf(SOURCES);
  const files = {
    network,
    familyReports,
    mirnaNames: mirnaVocabulary,
    diseaseNames: diseaseVocabulary,
    nameReport: report,
  };
  for (const [file, value] of Object.entries(files))
    expect(await readRecord(store, releaseKey("test", file))).toEqual(value);
});

test("pairs and family reports have their notes", async () => {
  const store = await built();
  const index = await readRecord(store, releaseKey("test", "notesIndex"));
  expect(await readNotes(store, "test", index, "MESH:D008175")).toEqual([
    { mirna: "hsa-mir-21", pmid: 7, category: "tissue", description: "Raised" },
  ]);
  expect(await readNotes(store, "test", index, "LOCAL:fever-odd", "miR-34")).toMatchObject([{ description: "Lower" }]);
});

test("a stage's steps may be repeated and run in any order", async () => {
  const contents = async (store) =>
    Promise.all((await store.list(releasePrefix("test"))).map(({ key }) => store.read(key)));
  const once = await contents(await built());
  expect(once).toHaveLength(7);
  expect(await contents(await built((stage) => [...stage.toReversed(), ...stage]))).toEqual(once);
});
