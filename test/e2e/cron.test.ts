import { appendFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { buildInto, temporaryFolder } from "../support/cli.ts";
import { startOperated } from "../support/cron.ts";
import { datedDataset } from "../support/datasets.ts";
import { serverWith } from "../support/server.ts";

const dataset = datedDataset();
const store = temporaryFolder();
let manifest;

beforeAll(async () => {
  manifest = await buildInto(store, "--dataset", dataset.path);
});

async function operated(folder) {
  const stack = await startOperated(folder);
  onTestFinished(stack.stop);
  return stack;
}

/** Deploys the dataset with its sources at URLs. `site.answer` stands in for the associations file's server. */
async function deployByUrl(stack) {
  const site = { answer: undefined };
  const server = await serverWith((request, response) => {
    const bytes = readFileSync(join(dataset.folder, basename(request.url)));
    if (site.answer && request.url.endsWith(dataset.manifest.associations)) site.answer(response, bytes);
    else response.end(bytes);
  });
  onTestFinished(server.stop);
  const { name, parameters, ...files } = dataset.manifest;
  const urls = Object.entries(files).map(([role, file]) => [role, `${server.url}/${file}`]);
  await stack.bucket.put(
    "dataset.json",
    Buffer.from(JSON.stringify({ name, parameters, ...Object.fromEntries(urls) })),
  );
  return site;
}

const oneMoreRow = (bytes) =>
  `${bytes}${bytes
    .toString()
    .split("\n")[1]
    .replace(/\t\d+\t/, "\t39999999\t")}\n`;

test("a cron builds the CLI's release byte for byte, once, and again when a source changes", async () => {
  const stack = await operated();
  await stack.deployDataset(store, manifest);
  await Promise.all([stack.fire(), stack.fire(), stack.admin("POST", "/builds")]);
  expect(await stack.settled()).toMatchObject({ id: "1", status: "published", release: manifest.id });
  await stack.expectSameBytes(store, manifest);
  expect((await stack.api.ok("/health")).release).toBe(manifest.id);
  expect(await stack.keys("work/")).toEqual([]);

  await stack.fire();
  expect((await stack.admin("POST", "/builds")).body.started).toBe(false);
  expect(await stack.keys("builds/")).toHaveLength(1);

  const changed = datedDataset();
  appendFileSync(changed.associations, oneMoreRow(readFileSync(changed.associations)).split("\n").at(-2));
  const otherStore = temporaryFolder();
  const next = await buildInto(otherStore, "--dataset", changed.path);
  await stack.deployDataset(otherStore, next);
  await stack.fire();
  expect(await stack.settled()).toMatchObject({ id: "2", status: "published", release: next.id });
  expect(await stack.pointer.get()).toBe(next.id);
});

test("a cron never undoes a rollback, even after other inputs have failed", async () => {
  const stack = await operated(store);
  const site = await deployByUrl(stack);
  const newer = (response, bytes) => response.end(oneMoreRow(bytes));
  site.answer = newer;
  await stack.fire();
  const { release } = await stack.settled();
  expect((await stack.admin("POST", `/releases/${manifest.id}/activate`)).body).toEqual({
    current: manifest.id,
    previous: release,
  });
  for (const answer of [newer, (response) => response.end("no table"), newer]) {
    site.answer = answer;
    await stack.fire();
    await stack.settled();
    expect(await stack.pointer.get()).toBe(manifest.id);
  }
  expect((await stack.api.ok(`/v1/releases/${release}`)).id).toBe(release);
});

test("a cron follows a source back to an earlier edition, and an admin's build mends a damaged release", async () => {
  const stack = await operated(store);
  const site = await deployByUrl(stack);
  for (const answer of [(response, bytes) => response.end(oneMoreRow(bytes)), undefined]) {
    site.answer = answer;
    await stack.fire();
    const { release } = await stack.settled();
    expect([await stack.pointer.get(), release === manifest.id]).toEqual([release, !answer]);
  }
  await stack.bucket.put(`releases/${manifest.id}/spm.f32`, Buffer.from("damaged"));
  expect((await stack.admin("POST", "/builds")).status).toBe(202);
  await stack.settled();
  await stack.expectSameBytes(store, manifest);
});

test("a rollback during a build stands, and the new release is only published", async () => {
  const both = temporaryFolder();
  const starter = await buildInto(both);
  await buildInto(both, "--dataset", dataset.path);
  const stack = await operated(both);
  const site = await deployByUrl(stack);
  let requests = 0;
  site.answer = async (response, bytes) => {
    // The second request is the build's own.
    if (++requests === 2) await stack.admin("POST", `/releases/${starter.id}/activate`);
    response.end(oneMoreRow(bytes));
  };
  await stack.admin("POST", "/builds?allowFall=true");
  expect((await stack.settled()).status).toBe("published");
  await stack.fire();
  expect([await stack.pointer.get(), (await stack.keys("builds/")).length]).toEqual([starter.id, 1]);
});

describe("bad data never replaces good", () => {
  const firstRows = (bytes, share) => bytes.subarray(0, bytes.lastIndexOf("\n", share * bytes.length) + 1);

  test("and each failed build keeps its reason and leaves nothing behind", async () => {
    const stack = await operated(store);
    const site = await deployByUrl(stack);
    let requests = 0;
    const cases = [
      [(response) => response.end("<!DOCTYPE html><title>Busy</title>"), /web page/],
      [(response) => response.writeHead(500).end(), /status 500/],
      [
        (response, bytes) =>
          response
            .writeHead(200, { "Content-Length": bytes.length })
            .write(bytes.subarray(0, 999), () => response.destroy()),
        /associations.txt/,
      ],
      [(response, bytes) => response.end(firstRows(bytes, 0.97)), /records of associations.txt fell from 2000/],
      [(response, bytes) => response.end(firstRows(bytes, requests++ === 0 ? 0.9 : 0.8)), /associations.txt changed/],
    ];
    for (const [index, [answer, reason]] of cases.entries()) {
      site.answer = answer;
      await stack.fire();
      expect(await stack.settled()).toMatchObject({
        id: `${index + 1}`,
        status: "failed",
        reason: expect.stringMatching(reason),
      });
      expect((await stack.api.ok("/health")).release).toBe(manifest.id);
      expect(await stack.keys("work/")).toEqual([]);
      expect(await stack.keys("releases/")).toHaveLength(manifest.objects.length + 1);
    }
  });

  test("unless an admin tries it again and allows the fall", async () => {
    const stack = await operated(store);
    const site = await deployByUrl(stack);
    site.answer = (response, bytes) => response.end(firstRows(bytes, 0.5));
    await stack.fire();
    const failed = await stack.settled();
    expect(failed.reason).toMatch(/the pairs fell from 1400/);
    await stack.fire();
    expect(await stack.settled()).toEqual(failed);
    expect((await stack.admin("POST", "/builds?allowFall=true")).status).toBe(202);
    expect(await stack.settled()).toMatchObject({ status: "published", release: failed.release });
  });
});

test("under load, an activation and a rollback fail no request and mix no releases", async () => {
  const both = temporaryFolder();
  const releases = [
    await buildInto(both, "--dataset", dataset.path, "--until-pmid", `${manifest.trackRecord.cutPmid}`),
    await buildInto(both, "--dataset", dataset.path),
  ];
  const stack = await startOperated(both, { vars: { RESPONSE_CACHE: "off" } });
  onTestFinished(stack.stop);
  const { results } = await stack.api.ok(`/v1/mirnas/hsa-mir-10001/diseases?known=only&release=${releases[0].id}`);
  const paths = results.slice(0, 4).map(({ disease }) => `/v1/diseases/${disease.id}/mirnas`);
  const answers = [];
  let loading = true;
  const clients = [...paths, ...paths].map(async (path) => {
    while (loading) answers.push({ path, ...(await stack.api.send(path)) });
  });
  for (const { id } of releases) {
    expect((await stack.admin("POST", `/releases/${id}/activate`)).status).toBe(200);
    const before = answers.length;
    await expect
      .poll(() => answers.slice(before).filter(({ body }) => body.release?.id === id).length, { timeout: 30_000 })
      .toBeGreaterThan(50);
  }
  loading = false;
  await Promise.all(clients);
  const pinned = new Map();
  for (const path of paths)
    for (const { id } of releases) pinned.set(path + id, (await stack.api.send(`${path}?release=${id}`)).text);
  expect(answers.filter(({ path, body, text }) => text !== pinned.get(path + body.release?.id))).toEqual([]);
});
