import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { apiAt } from "../support/api.ts";
import { buildInto, mirlink, temporaryFolder } from "../support/cli.ts";
import { datedDataset } from "../support/datasets.ts";
import { startStack } from "../support/stack.ts";

const store = temporaryFolder();
let manifest;
let ranking;

async function serve(folder, options) {
  const stack = await startStack(folder, options);
  onTestFinished(stack.stop);
  return { ...stack, api: await apiAt(stack.url) };
}

/** A copy of the store in which one file of the release has been changed, or removed if `change` gives nothing. */
function damaged(file, change) {
  const copy = temporaryFolder();
  cpSync(store, copy, { recursive: true });
  const path = join(copy, "releases", manifest.id, file);
  const bytes = change(readFileSync(path));
  if (bytes) writeFileSync(path, bytes);
  else rmSync(path);
  return copy;
}

const scrambled = (bytes) => bytes.map((byte, at) => (at % 50 === 7 ? byte ^ 1 : byte));

beforeAll(async () => {
  manifest = await buildInto(store, "--dataset", datedDataset().path);
  const { stdout } = await mirlink([
    "rank",
    "--mirna",
    "hsa-mir-10001",
    "--known",
    "only",
    "--format",
    "json",
    "--store",
    store,
  ]);
  ranking = `/v1/diseases/${JSON.parse(stdout).results[0].disease.id}/mirnas`;
});

test("with every service up, a ranking has its track record and health is ok", async () => {
  const { api } = await serve(store);
  const { trackRecord, basis, degraded } = await api.ok(ranking);
  expect(degraded).toEqual([]);
  expect(manifest.trackRecord.lines).toContainEqual({ ...trackRecord, text: undefined });
  expect(trackRecord.minKnown <= basis.knownMirnas && basis.knownMirnas <= trackRecord.maxKnown).toBe(true);
  for (const untested of ["method=spm", "known=include"])
    expect((await api.ok(`${ranking}?${untested}`)).trackRecord).toBeUndefined();
  expect(await api.ok("/health")).toMatchObject({ status: "ok", release: manifest.id });
  const { mirna } = await api.ok(`${ranking}/hsa-mir-10001`);
  expect(mirna.accessions).toHaveLength(1);
  expect(mirna.products.map(({ name }) => name).toSorted()).toEqual(["hsa-miR-10001-3p", "hsa-miR-10001-5p"]);
  const { weights, results } = await api.ok("/v1/mirnas/hsa-mir-10001/similar");
  const combined = Object.entries(weights).reduce((sum, [part, weight]) => sum + weight * results[0].parts[part], 0);
  expect([Object.keys(weights).length, results[0].similarity]).toEqual([4, expect.closeTo(combined, 5)]);
});

describe("a failed service", () => {
  test.each([
    [{ spm: "dead" }, ["spm"]],
    [{ midp: "dead" }, ["midp", "midpe"]],
    [{ midp: "dead", spm: "hung" }, ["midp", "midpe", "spm"]],
  ])("%j leaves merged degraded, uncached and without a track record", async (faults, lost) => {
    const { api } = await serve(store, { faults });
    const [merged, own, health] = await Promise.all(
      [ranking, `${ranking}?method=${lost.at(-1)}`, "/health"].map((path) => api.send(path)),
    );
    expect([merged.status, merged.body.degraded, merged.body.trackRecord]).toEqual([200, lost, undefined]);
    expect(merged.headers.get("Cache-Control")).toBe("no-store");
    expect(Object.keys(merged.body.results[0].ranks).filter((method) => lost.includes(method))).toEqual([]);
    expect(own.body).toMatchObject({ status: 503, code: "service-unavailable" });
    expect([health.status, health.body.status]).toEqual([503, "degraded"]);
    for (const service of ["similarity", "midp", "spm"]) expect(health.body.checks[service].ok).toBe(!faults[service]);
  });

  test("similarity leaves no ranking, and precompute no admin routes", async () => {
    const { api } = await serve(store, { faults: { similarity: "dead", precompute: "dead" } });
    expect((await api.send(ranking)).body).toMatchObject({ status: 503, detail: "The similarity service failed." });
    expect((await api.send("/health")).body.status).toBe("down");
    expect((await api.send("/admin/builds/1")).body.code).toBe("service-unavailable");
  });
});

describe("a damaged release", () => {
  test("degrades merged while a matrix is corrupt, and answers in full once it is mended", async () => {
    const { api, bucket } = await serve(damaged("spm.f32", scrambled));
    expect((await api.ok(ranking)).degraded).toEqual(["spm"]);
    expect((await api.send(`${ranking}?method=spm`)).body).toMatchObject({
      status: 503,
      detail: expect.stringMatching(/spm.f32 is corrupt/),
    });
    expect((await api.send("/v1/releases/current/scores.tsv?method=spm")).body.code).toBe("damaged-release");
    const key = `releases/${manifest.id}/spm.f32`;
    await bucket.put(key, { path: join(store, key) });
    expect((await api.ok(ranking)).degraded).toEqual([]);
  });

  test("is refused for download, although only a late row is corrupt", async () => {
    const { api } = await serve(
      damaged("spm.f32", (bytes) => bytes.map((byte, at) => (at === bytes.length - 9 ? byte ^ 1 : byte))),
    );
    expect((await api.send("/v1/releases/current/scores.tsv?method=spm")).body.code).toBe("damaged-release");
  });

  test.each([
    ["network.bin", () => undefined, /network.bin is missing/],
    ["merge.bin", scrambled, /merge.bin is corrupt/],
    ["context.f32", (bytes) => bytes.subarray(0, 10), /context.f32 is corrupt/],
    ["manifest.json", (bytes) => bytes.subarray(0, 100), /manifest.json is corrupt/],
    ["manifest.json", (bytes) => JSON.stringify({ ...JSON.parse(bytes), formatVersion: 99 }), /format version 99/],
  ])("%s is named in a 503, in health and by the CLI (%#)", async (file, change, cause) => {
    const copy = damaged(file, change);
    const { api } = await serve(copy);
    expect((await api.send(ranking)).body).toMatchObject({ status: 503, detail: expect.stringMatching(cause) });
    const health = await api.send("/health");
    expect([health.body.status, health.text]).toEqual(["down", expect.stringMatching(cause)]);
    expect((await api.ok("/v1/releases")).results).toHaveLength(1);
    for (const args of [
      ["rank", ranking.split("/")[3]],
      ["releases", "activate", manifest.id],
    ]) {
      const { status, stderr } = await mirlink([...args, "--store", copy]);
      expect([status, stderr.split("\n").length, stderr]).toEqual([1, 2, expect.stringMatching(cause)]);
    }
  });
});

test("an empty store answers 503 until a release is there", async () => {
  const { api } = await serve(undefined);
  expect((await api.send(ranking)).body).toMatchObject({ status: 503, code: "no-release" });
  expect((await api.send("/health")).body.status).toBe("down");
  expect(await api.ok("/v1/releases")).toEqual({ results: [] });
});

describe("the admin routes", () => {
  const bearer = (token) => ({ method: "POST", headers: token ? { Authorization: `Bearer ${token}` } : {} });

  test("are closed when no secret is set", async () => {
    const { api } = await serve(store);
    for (const token of [undefined, "undefined"])
      expect((await api.send("/admin/builds", bearer(token))).body.code).toBe("admin-closed");
  });

  test("refuse a missing or wrong token, and take no path or URL", async () => {
    const { api } = await serve(store, { adminToken: "right" });
    for (const token of [undefined, "wrong", "not a token"]) {
      const { status, headers } = await api.send(`/admin/releases/${manifest.id}/activate`, bearer(token));
      expect([status, headers.get("WWW-Authenticate")]).toEqual([401, 'Bearer realm="admin"']);
    }
    expect((await api.send("/admin/builds", bearer("right"))).body.code).toBe("no-dataset");
    expect((await api.send("/admin/builds?dataset=elsewhere", bearer("right"))).body.parameter).toBe("dataset");
    expect((await api.send("/admin/releases/..%2Fdataset/activate", bearer("right"))).body.code).toBe(
      "unknown-release",
    );
  });
});
