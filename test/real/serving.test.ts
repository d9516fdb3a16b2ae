import { afterAll, beforeAll, expect, test } from "vitest";
import { buildInto, succeed, temporaryFolder } from "../support/cli.ts";
import { startOperated } from "../support/cron.ts";
import { dataPath } from "../support/reference.ts";

const LUNG = "/v1/diseases/lung%20cancer/mirnas";

const store = temporaryFolder();
let manifest;
let stack;

// Every answer below comes from the release that the Workflow built.
beforeAll(async () => {
  manifest = await buildInto(store, "--dataset", dataPath("hmdd-2.0.json"));
  stack = await startOperated();
  await stack.deployDataset(store, manifest);
  await stack.fire();
  await stack.settled(600_000);
}, 900_000);
afterAll(() => stack?.stop());

test("the cron builds HMDD v2.0 byte for byte as the CLI does, and then builds nothing", async () => {
  expect(await stack.settled()).toMatchObject({ status: "published", release: manifest.id });
  await stack.expectSameBytes(store, manifest);
  await stack.fire();
  expect(await stack.keys("builds/")).toHaveLength(1);
});

test.each(["merged", "midp", "midpe", "spm", "popularity"])(
  "the API and the CLI agree on lung cancer by %s",
  async (method) => {
    const ranking = await stack.api.ok(`${LUNG}?method=${method}`);
    expect(ranking).toMatchObject({ disease: { id: "MESH:D008175" }, degraded: [], results: { length: 20 } });
    expect(
      JSON.parse(await succeed(["rank", "lung cancer", "--method", method, "--format", "json", "--store", store])),
    ).toEqual(ranking);
  },
);

test.each([
  ["lung cancer", "NSCLC"],
  ["bone cancer", "osteosarcoma"],
  ["brain cancer", "glioblastoma"],
  ["Hematologic Neoplasms", "multiple myeloma"],
])("%s is not offered what is published for %s", async (disease, subtype) => {
  const known = await stack.api.ok(`/v1/diseases/${subtype}/mirnas?known=only&limit=1000`);
  const offered = (await stack.api.ok(`/v1/diseases/${disease}/mirnas?limit=1000`)).results.map(({ mirna }) => mirna);
  expect(known.total).toBeGreaterThan(10);
  expect(known.results.filter(({ mirna }) => offered.includes(mirna))).toEqual([]);
});

test("a live walk from the known miRNAs equals the stored row, and an explanation adds up", async () => {
  const stored = await stack.api.ok(`${LUNG}?method=midp&known=include&limit=1000`);
  const seeds = stored.results.filter(({ known }) => known).map(({ mirna }) => mirna);
  const live = await stack.api.ok("/v1/rankings?method=midp&known=include&limit=1000", { seeds });
  const scores = new Map(live.results.map(({ mirna, score }) => [mirna, score]));
  for (const { mirna, score } of stored.results)
    expect(Math.abs(scores.get(mirna) - score)).toBeLessThan(1e-4 * stored.results[0].score);
  const why = await stack.api.ok(`${LUNG}/miR-122`);
  expect(why.seeds.reduce((sum, { contribution }) => sum + contribution, 0) / why.scores.midp).toBeCloseTo(1, 4);
  expect(why.mirna).toMatchObject({ accessions: ["MI0000442"], products: { length: 2 } });
});

test("a MeSH disease without pairs gets a ranking, and a withdrawn miRNA none", async () => {
  expect((await stack.api.ok("/v1/diseases/Pancoast%20syndrome/mirnas")).basis.kind).toBe("similar diseases");
  expect((await stack.api.send("/v1/mirnas/miR-720/diseases")).body.code).toBe("withdrawn-name");
});

test("a changed source builds again", async () => {
  const dataset = JSON.parse(Buffer.from(await stack.bucket.get("dataset.json")));
  const { from } = dataset.mirnaLoci[0];
  const key = from.slice("r2:".length);
  await stack.bucket.put(key, Buffer.concat([await stack.bucket.get(key), Buffer.from("# a newer edition\n")]));
  await stack.fire();
  const { status, release } = await stack.settled(600_000);
  expect([status, release === manifest.id, await stack.pointer.get()]).toEqual(["published", false, release]);
});
