import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildInto, temporaryFolder } from "../support/cli.ts";
import { startOperated } from "../support/cron.ts";
import { datedDataset } from "../support/datasets.ts";
import { buildStore } from "../support/stack.ts";

const built = temporaryFolder();
let manifest;
let stack;
let oldRelease;

/** Wraps the real precompute worker in one whose storage fails on request. */
function withFailures(options, worker) {
  if (worker !== "precompute") return options;
  const contents = readFileSync(new URL("failing-workflow.js", import.meta.url), "utf8");
  return {
    ...options,
    modules: [{ type: "ESModule", path: join(options.modulesRoot, "failing.js"), contents }, ...options.modules],
  };
}

async function buildWith(failure) {
  await stack.bucket.put("test/failure.json", Buffer.from(JSON.stringify(failure)));
  expect((await stack.admin("POST", "/builds")).status).toBe(202);
  return stack.settled();
}

const logged = (event, build) =>
  stack.logs
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.event === event && entry.build === build);

beforeAll(async () => {
  manifest = await buildInto(built, "--dataset", datedDataset({ parameters: { spmRounds: 1 } }).path);
  stack = await startOperated(await buildStore("--dataset", datedDataset({ seed: 1, name: "older" }).path), {
    adjust: withFailures,
  });
  oldRelease = await stack.pointer.get();
  await stack.deployDataset(built, manifest);
});
afterAll(() => stack?.stop());

test("a step that keeps failing leaves the old release serving, whichever step it is", {
  timeout: 600_000,
}, async () => {
  const failedSteps = [];
  while (failedSteps.at(-1) !== "activate") {
    const build = await buildWith({ alwaysAt: failedSteps.length });
    expect(build).toMatchObject({ status: "failed", reason: expect.stringContaining("injected") });
    failedSteps.push(/"(.*)"/.exec(build.reason)[1]);
    expect((await stack.api.ok("/health")).release).toBe(oldRelease);
    expect(await stack.keys("work/")).toEqual([]);
    if (failedSteps.at(-1) !== "activate") expect(await stack.keys(`releases/${manifest.id}`)).toEqual([]);
  }
  expect(new Set(failedSteps).size).toBe(failedSteps.length);
  expect(failedSteps).toContain("check and publish");
});

test("a build whose every step fails before and after its work still gives the CLI's bytes", async () => {
  const build = await buildWith({ everyStep: true });
  expect(build).toMatchObject({ status: "published", release: manifest.id });
  await stack.expectSameBytes(built, manifest);
  expect(await stack.pointer.get()).toBe(manifest.id);
  await expect.poll(() => logged("build-step", build.id).at(-1)?.step).toBe("activate");
  expect(logged("build-step", build.id).length).toBeGreaterThan(2 * 20);
});
