import { cpSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../infra/package-path.ts";
import { ALGORITHM_VERSION } from "../../shared/dataset/planning.ts";
import { hashOfText } from "../../shared/store/digest.ts";
import { apiAt } from "../support/api.ts";
import { buildInto, succeed, temporaryFolder } from "../support/cli.ts";
import { datedDataset, fileWith, OWN_ROWS } from "../support/datasets.ts";
import { startStack } from "../support/stack.ts";

const fixture = (path) => packagePath("test/fixtures", path);
const json = (path) => JSON.parse(readFileSync(fixture(path), "utf8"));

test("an algorithm version always gives the same bytes", async () => {
  const own = fileWith("own.tsv", OWN_ROWS);
  const build = (parameters) =>
    buildInto(temporaryFolder(), "--dataset", datedDataset({ parameters }).path, "--associations", own);
  const manifests = [await build({}), await build({ spmRounds: 1, spmExactUpTo: 0, spmEigenpairs: 20 })];
  const advice = "A release's bytes have changed. Raise ALGORITHM_VERSION, and add its line to fingerprints.json.";
  expect(hashOfText(JSON.stringify(manifests)), advice).toBe(json("fingerprints.json")[ALGORITHM_VERSION]);
});

test("the stored release of format 1 still opens, and gives the answers that it gave", async () => {
  const store = temporaryFolder();
  cpSync(fixture("store"), store, { recursive: true });
  await succeed(["releases", "activate", readFileSync(fixture("store/current"), "utf8").trim(), "--store", store]);
  const stack = await startStack(store);
  onTestFinished(stack.stop);
  const api = await apiAt(stack.url);
  expect((await api.ok("/health")).status).toBe("ok");
  const answers = Object.entries(json("answers.json"));
  expect(answers.length).toBeGreaterThan(5);
  for (const [path, answer] of answers) expect(await api.ok(path), path).toMatchObject(answer);
});
