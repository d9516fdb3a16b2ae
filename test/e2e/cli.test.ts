import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { buildInto, CLI, mirlink, run, succeed, temporaryFolder } from "../support/cli.ts";
import { fileWith, OWN_ROWS } from "../support/datasets.ts";
import { buildStore } from "../support/stack.ts";

let store;

beforeAll(async () => {
  store = await buildStore();
});

test.each([
  [["rank", "lung cancr"], /not a known disease.*Lung Neoplasms/],
  [["rank"], /name a disease/],
  [["rank", "miR-122"], /use --mirna/],
  [["explain", "miR-21", "asthma"], /a disease and then a miRNA/],
  [
    ["rank", "--seeds", fileWith("two.csv", "up,fc,down,fc\nmiR-21,2,miR-363,-1\nmiR-211,3,miR-491,-2\n")],
    /"up" and "down" hold different/,
  ],
  [
    ["build", "--associations", fileWith("export.csv", "mirna,disease,known\nmir-21,gout,true\nmir-22,gout,false\n")],
    /line 3: .*"false"/,
  ],
  [["rank", "asthma", "--top", "0"], /--top.*from 1 to/],
  [["rank", "asthma", "--method", "best"], /--method.*merged, midp/],
  [["rank", "asthma", "--seeds", "nowhere.txt"], /nowhere.txt: no such file/],
  [["rank", "--mirna", "miR-200"], /ambiguous.*hsa-mir-200a/],
  [["explain", "..", "mir-21"], /not a name/],
  [["rnak"], /unknown command.*rank/],
  [["build", "--dataset", "nowhere.json"], /nowhere.json/],
  [["build", "--associations", fileWith("empty.csv", "")], /empty.csv/],
  [["releases", "activate", "../.."], /no release/],
])("%j fails with one clear line", async (args, cause) => {
  const { status, stdout, stderr } = await mirlink([...args, "--store", store]);
  expect([status, stdout]).toEqual([1, ""]);
  const lines = stderr.split("\n").filter((line) => !line.startsWith("Step "));
  expect(lines).toEqual([expect.stringMatching(cause), ""]);
});

test("an empty store says how to fill it", async () => {
  const { status, stderr } = await mirlink(["rank", "asthma", "--store", temporaryFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: there is no release .* mirlink build\n$/)]);
});

test("results go to standard output, and the starter's notice to standard error", async () => {
  const { stdout, stderr } = await mirlink(["rank", "lung", "cancer", "--top", "3", "--store", store]);
  expect(stdout).toMatch(/^Lung Neoplasms \(MESH:D008175\)[\s\S]*\n +3 +hsa-\S+ .*predicted\n\n3 of \d+ shown/);
  expect(stderr).toMatch(/^[^\n]*model-labelled[^\n]*\n$/);
  const why = await mirlink(["explain", "lung cancer", "miR-21", "--store", store]);
  expect([why.stdout, why.stderr]).toEqual([expect.stringMatching(/^Known: hsa-mir-21/), stderr]);
});

test("a DESeq2 table comes back whole, with seeds from standard input", async () => {
  const table = fileWith(
    "deseq2.csv",
    '"","baseMean","log2FoldChange"\r\n"hsa-miR-9999",7,0.5\r\n"hsa-miR-122-5p",120.5,-2.1\r\n',
  );
  const args = ["rank", "lung cancer", "--candidates", table, "--seeds", "-", "--format", "tsv", "--store", store];
  const { stdout, stderr } = await mirlink(args, { input: "miR-208a\nmiR-200\n" });
  const [header, ...rows] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  expect([header.slice(0, 3), header.slice(-2)]).toEqual([
    ["rank", "input", "status"],
    ["baseMean", "log2FoldChange"],
  ]);
  expect(rows.map((row) => [...row.slice(0, 3), ...row.slice(-2)])).toEqual([
    ["1", "hsa-miR-122-5p", "matched", "120.5", "-2.1"],
    ["", "hsa-miR-9999", "unknown", "7", "0.5"],
  ]);
  expect(stderr).toContain('The seed "miR-200" was not used');
});

test("resolve tells miRNAs from diseases by their form", async () => {
  const answer = JSON.parse(
    await succeed(["resolve", "miR-21-5p", "lung cancer", "MIRLET7A1", "--format", "json", "--store", store]),
  );
  expect([answer.mirnas.map(({ id }) => id), answer.diseases[0].id]).toEqual([
    ["hsa-mir-21", "hsa-let-7a"],
    "MESH:D008175",
  ]);
});

test("a name cannot send control characters to the terminal", async () => {
  const stdout = await succeed(["resolve", "\u001b[2Jasthma", "--store", store]);
  expect([stdout.includes("[2Jasthma"), stdout.includes("\u001b")]).toEqual([true, false]);
});

test("a reader that stops early is no error", async () => {
  const script = 'set -o pipefail; "$0" "$1" export --store "$2" | head -n 1';
  const { status, stdout } = await run("bash", ["-c", script, process.execPath, CLI, store]);
  expect([status, stdout]).toEqual([0, "mirna\tdisease_id\tdisease\tscore\tknown\n"]);
});

test("serve builds the starter, prints a URL that works, follows later builds and stops on a signal", async () => {
  const folder = temporaryFolder();
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0", "--store", folder]);
  onTestFinished(() => server.kill());
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = /^Try (.*)/.exec(line)?.[1];
    if (url) break;
  }
  const dataset = async () => (await (await fetch(url)).json()).release.dataset;
  expect(await dataset()).toBe("starter");
  const { stderr } = await mirlink(["serve", "--port", new URL(url).port, "--store", folder]);
  expect(stderr).toMatch(/^error: port \d+ is in use/);
  await buildInto(folder, "--dataset", "starter", "--associations", fileWith("own.tsv", OWN_ROWS));
  await expect.poll(dataset, { timeout: 30_000 }).toBe("starter+custom");
  server.kill();
  await once(server, "exit");
  await expect
    .poll(() =>
      fetch(url).then(
        () => "open",
        () => "closed",
      ),
    )
    .toBe("closed");
});
