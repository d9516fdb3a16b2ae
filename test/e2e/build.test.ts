import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FolderStore } from "../../infra/store/folder.ts";
import { buildInto, CLI, mirlink, succeed, temporaryFolder } from "../support/cli.ts";
import { datedDataset, fileWith, OWN_ROWS, tsv } from "../support/datasets.ts";
import { serverWith } from "../support/server.ts";

const dataset = datedDataset();
let manifest;

beforeAll(async () => {
  manifest = await buildInto(temporaryFolder(), "--dataset", dataset.path, "--threads", "1");
});

const keysIn = async (store, prefix) => (await new FolderStore(store).list(prefix)).map(({ key }) => key);
const currentIn = (store) => new FolderStore(store).pointer.get();

test("the same inputs give the same id and bytes from any folder, on any number of threads", async () => {
  expect(await buildInto(temporaryFolder(), "--dataset", datedDataset().path, "--threads", "3")).toEqual(manifest);
});

test("another seed gives another release, and the first can be made current again", async () => {
  const store = temporaryFolder();
  const pairs = fileWith("pairs.tsv", OWN_ROWS);
  const build = (seed) =>
    buildInto(store, "--dataset", fileWith("own.json", JSON.stringify({ associations: pairs, seed })));
  const [first, second] = [await build(1), await build(2)];
  expect(second.id).not.toBe(first.id);
  await succeed(["releases", "activate", first.id, "--store", store]);
  const { results } = JSON.parse(await succeed(["releases", "--format", "json", "--store", store]));
  expect(results.map(({ id, current }) => [id, current])).toEqual([
    [second.id, false],
    [first.id, true],
  ]);
  const pinned = await succeed([
    "rank",
    "lung neoplasms",
    "--release",
    second.id,
    "--format",
    "json",
    "--store",
    store,
  ]);
  expect(JSON.parse(pinned).release.id).toBe(second.id);
});

test("a build killed midway leaves the store usable, and the next one sweeps up after it alone", async () => {
  const store = temporaryFolder();
  const starter = await buildInto(store);
  mkdirSync(join(store, "work/thesis"), { recursive: true });
  writeFileSync(join(store, "work/thesis/chapter.txt"), "mine");
  const long = datedDataset({ parameters: { spmRounds: 50 } });
  const build = spawn(process.execPath, [CLI, "build", "--dataset", long.path, "--store", store]);
  const unpublished = async () => (await keysIn(store, "releases/")).filter((key) => !key.includes(starter.id));
  await expect.poll(unpublished, { timeout: 60_000, interval: 10 }).not.toEqual([]);
  build.kill("SIGKILL");
  expect(await once(build, "exit")).toEqual([null, "SIGKILL"]);

  expect(JSON.parse(await succeed(["rank", "asthma", "--format", "json", "--store", store])).release.id).toBe(
    starter.id,
  );
  expect(JSON.parse(await succeed(["releases", "--format", "json", "--store", store])).results).toHaveLength(1);
  await buildInto(store);
  expect(await unpublished()).toEqual([]);
  expect(await keysIn(store, "work/")).toEqual(["work/thesis/chapter.txt"]);
});

test("two builds at once take turns, and building again mends a damaged release", async () => {
  const store = temporaryFolder();
  const [first, second] = await Promise.all([buildInto(store), buildInto(store)]);
  expect(second).toEqual(first);
  const path = join(store, "releases", first.id, "spm.f32");
  const whole = readFileSync(path);
  writeFileSync(path, whole.subarray(0, 100));
  const { status, stdout, stderr } = await mirlink(["rank", "asthma", "--format", "json", "--store", store]);
  expect([status, JSON.parse(stdout).degraded, stderr]).toEqual([0, ["spm"], expect.stringContaining("without spm")]);
  await buildInto(store);
  expect(readFileSync(path).equals(whole)).toBe(true);
});

test("a file that has lost rows is not published unless the fall is allowed", async () => {
  const store = temporaryFolder();
  const pairs = fileWith("pairs.tsv", OWN_ROWS);
  const { id } = await buildInto(store, "--associations", pairs);
  writeFileSync(pairs, OWN_ROWS.split("\n").slice(0, 3).join("\n"));
  const { status, stderr } = await mirlink(["build", "--associations", pairs, "--store", store]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: .*the pairs fell .*--allow-fall\n$/)]);
  expect(await currentIn(store)).toBe(id);
  expect((await keysIn(store, "releases/")).filter((key) => !key.includes(id))).toEqual([]);
  expect((await buildInto(store, "--associations", pairs, "--allow-fall")).counts.pairs).toBe(1);
});

test("the report accounts for every name, and a disease with nothing like it gets popularity alone", async () => {
  const store = temporaryFolder();
  const diseases = tsv([
    ["id", "name", "tree_numbers"],
    ["D008175", "Lung Neoplasms", "C04.588"],
    ["D012559", "Schizophrenia", "F03.700"],
  ]);
  const sources = {
    associations: fileWith("pairs.tsv", OWN_ROWS),
    diseaseOntology: fileWith("diseases.tsv", diseases),
  };
  const report = join(store, "names.tsv");
  await buildInto(store, "--dataset", fileWith("own.json", JSON.stringify(sources)), "--report", report);
  expect(readFileSync(report, "utf8")).toMatch(/^disease\tLung Neoplasms\t3\tmatched\tMESH:D008175\t/m);
  const { stdout, stderr } = await mirlink(["rank", "schizophrenia", "--format", "json", "--store", store]);
  expect(JSON.parse(stdout).basis.kind).toBe("popularity");
  expect(stderr).toContain("popularity alone");
});

test("a disease whose miRNAs resemble no other gets no ranks from a row of zeros", async () => {
  const store = temporaryFolder();
  const rows = [
    ["mirna", "disease"],
    ["mir-1", "gout"],
    ["mir-21", "acne"],
    ["mir-22", "acne"],
    ["mir-22", "mumps"],
  ];
  await buildInto(store, "--associations", fileWith("pairs.tsv", tsv(rows)));
  const rank = async (...args) => JSON.parse(await succeed(["rank", ...args, "--format", "json", "--store", store]));
  const merged = await rank("gout");
  expect([merged.basis.kind, merged.results[0].ranks]).toEqual(["popularity", { popularity: 1 }]);
  expect((await rank("gout", "--method", "midp")).basis.kind).toBe("nothing");
  expect((await rank("mumps", "--method", "midp")).basis.kind).toBe("known miRNAs");
});

test("a dataset past the size limit is refused with the limit named", async () => {
  const rows = Array.from({ length: 10_001 }, (_, row) => ["hsa-mir-21", `disorder number ${row}`]);
  const pairs = fileWith("large.tsv", tsv([["mirna", "disease"], ...rows]));
  const { status, stderr } = await mirlink(["build", "--associations", pairs, "--store", temporaryFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/limit of 10,?000/)]);
});

describe("a source at a URL", () => {
  async function sourceServedBy(handler) {
    const server = await serverWith(handler);
    onTestFinished(server.stop);
    const url = `${server.url}/pairs.tsv`;
    return { url, args: ["--dataset", fileWith("remote.json", JSON.stringify({ associations: url }))] };
  }

  test("is downloaded once, and again only on --refresh, whose failure keeps the copy", async () => {
    let requests = 0;
    const { args } = await sourceServedBy((_, response) =>
      response.end(++requests === 1 ? OWN_ROWS : "<html>Busy</html>"),
    );
    const store = temporaryFolder();
    const { id } = await buildInto(store, ...args);
    expect((await mirlink(["build", ...args, "--refresh", "--store", store])).stderr).toContain("web page");
    expect((await buildInto(store, ...args)).id).toBe(id);
    expect(requests).toBe(2);
  });

  test("that fails names the URL and the place where a copy put by hand is found", async () => {
    const { url, args } = await sourceServedBy((_, response) => response.writeHead(404).end());
    const store = temporaryFolder();
    const { status, stderr } = await mirlink(["build", ...args, "--store", store]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`error: cannot download ${url}`)]);
    writeFileSync(/by hand as (.*) and run/.exec(stderr)[1], OWN_ROWS);
    expect((await buildInto(store, ...args)).counts.pairs).toBeGreaterThan(0);
  });
});
