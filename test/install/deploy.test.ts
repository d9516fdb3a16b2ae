import { appendFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { buildInto, mirlink, succeed, temporaryFolder } from "../support/cli.ts";
import { startOperated } from "../support/cron.ts";
import { fileWith, OWN_ROWS } from "../support/datasets.ts";
import { fakeCloudflare } from "./fake-cloudflare.ts";

// The tests follow one account from its first deployment on.
const store = temporaryFolder();
const pairs = fileWith("my pairs #1.tsv", OWN_ROWS);
let cloudflare;
let account;
let first;

beforeAll(async () => {
  cloudflare = await fakeCloudflare();
  account = cloudflare.account;
  first = await buildInto(store, "--dataset", "starter", "--associations", pairs);
});
afterAll(() => cloudflare?.stop());

const deploy = (...args) => mirlink(["deploy", ...args, "--store", store], { env: cloudflare.env });
const objects = () => account.buckets.get("mirlink");
const live = () => account.namespaces.get("mirlink").values.get("current");

test("a dry run validates every worker and asks Cloudflare nothing", async () => {
  cloudflare.failing.push(/./);
  const { status, stdout, stderr } = await deploy("--dry-run");
  cloudflare.failing.pop();
  expect(status, stderr).toBe(0);
  for (const worker of ["similarity", "midp", "spm", "precompute", "gateway"])
    expect(stdout).toMatch(new RegExp(`^${worker}: .*KiB`, "m"));
  expect(stdout).toContain(`upload release ${first.id}`);
});

test("the first deployment provisions the account, and makes only the gateway public", async () => {
  const { stdout, stderr } = await deploy();
  expect(account.unknown).toEqual([]);
  expect(stdout, stderr).toBe(`Release ${first.id} is live at https://mirlink.lab.workers.dev.\n`);
  expect(live()).toBe(first.id);
  const workers = [...account.workers];
  expect(workers).toHaveLength(5);
  expect(
    workers.filter(([, { address }]) => address.enabled || address.previews_enabled).map(([name]) => name),
  ).toEqual(["mirlink"]);
  expect(account.workers.get("mirlink-precompute")).toMatchObject({
    crons: { length: 1 },
    metadata: { limits: { cpu_ms: 300_000 } },
  });
  expect(account.workers.get("mirlink-midp").modules).toContainEqual(expect.stringContaining("kernels.wasm"));
  expect(account.workflows.get("mirlink-build")).toMatchObject({
    script_name: "mirlink-precompute",
    class_name: "BuildWorkflow",
  });
  expect(account.assets).toContain("/widget.js");
  expect(account.writes.filter((call) => call.includes("/releases/")).at(-1)).toMatch(/manifest.json$/);
});

test("what was uploaded serves, and gives the cron the same release", async () => {
  const stack = await startOperated();
  onTestFinished(stack.stop);
  for (const [key, bytes] of objects()) await stack.bucket.put(key, bytes);
  await stack.pointer.set(live());
  await stack.expectSameBytes(store, first);
  expect((await stack.api.ok("/health")).release).toBe(first.id);
  expect((await stack.admin("POST", "/builds")).body).toMatchObject({ started: false, release: first.id });
});

test("repeating it creates and uploads nothing", async () => {
  account.writes.length = 0;
  const { status, stderr } = await deploy();
  expect([status, account.unknown], stderr).toEqual([0, []]);
  expect(account.writes.filter((call) => / (r2|storage)\//.test(call))).toEqual([]);
});

test("a new release whose source has changed since is not uploaded", async () => {
  appendFileSync(pairs, "hsa-mir-21\tAsthma\t107\t\t\n");
  await buildInto(store, "--dataset", "starter", "--associations", pairs);
  appendFileSync(pairs, "hsa-mir-21\tAsthma\t108\t\t\n");
  account.writes.length = 0;
  const { status, stderr } = await deploy();
  expect([status, stderr, account.writes]).toEqual([1, expect.stringContaining("has changed"), []]);
});

test("another release replaces the live one and its dataset only when asked", async () => {
  const second = await buildInto(store, "--dataset", "starter", "--associations", pairs);
  const dataset = objects().get("dataset.json");
  expect((await deploy()).stdout).toContain(`Release ${first.id} stays live`);
  expect(objects().has(`releases/${second.id}/manifest.json`)).toBe(true);

  cloudflare.failing.push(/^GET storage\/kv\/namespaces\/.+/);
  const refused = await deploy();
  cloudflare.failing.pop();
  expect([refused.status, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/\nerror: wrangler kv key list failed: .*Not allowed.*\n$/),
  ]);
  expect([live(), objects().get("dataset.json")]).toEqual([first.id, dataset]);

  await succeed(["deploy", "--activate", "--store", store], { env: cloudflare.env });
  expect(live()).toBe(second.id);
  expect(objects().get("dataset.json")).not.toEqual(dataset);
});

test("a rollback works although its sources have changed, and mends the release", async () => {
  const [replaced, dataset] = [live(), objects().get("dataset.json")];
  const key = `releases/${first.id}/spm.f32`;
  const whole = objects().get(key);
  objects().set(key, Buffer.from("damaged"));
  await succeed(["releases", "activate", first.id, "--store", store]);
  await succeed(["deploy", "--activate", "--store", store], { env: cloudflare.env });
  expect([live(), objects().get(key), objects().get("dataset.json")]).toEqual([first.id, whole, dataset]);
  expect(objects().has(`retired/${replaced}`)).toBe(true);
});
