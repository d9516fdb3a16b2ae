import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { auc, placingsOf } from "../../shared/evaluation/placings.ts";
import { RANKER_NAMES } from "../../shared/evaluation/scoring.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { buildInto, mirlink, succeed, temporaryFolder } from "../support/cli.ts";
import { corpusFrom } from "../support/corpus.ts";
import { datedDataset, fileWith, tsv } from "../support/datasets.ts";
import { pairList, plantedNetwork } from "../support/networks.ts";

const CUT = "30000000";
const dated = datedDataset().path;
const report = async (...args) => JSON.parse(await succeed(["evaluate", "--format", "json", ...args]));

test("by default it cross-validates every method on the starter, and prints tables", async () => {
  const text = await succeed(["evaluate"]);
  expect(text).toMatch(/^starter: .*\n.*model-labelled/i);
  expect(text).toContain("Five-fold cross-validation");
  for (const name of RANKER_NAMES) expect(text.match(new RegExp(`^${name} +[01]\\.\\d{3} \\[`, "gm"))).toHaveLength(4);
});

test("the figures do not depend on the number of threads", async () => {
  const args = ["--protocol", "cross-validation,held-out-diseases", "--methods", "spm", "merged"];
  args.push("--sweep", "spmRounds=1");
  const [one, two] = await Promise.all(["1", "2"].map((threads) => report(...args, "--threads", threads)));
  expect(one.protocols.map(({ protocol }) => protocol.name)).toEqual(["cross-validation", "held-out-diseases"]);
  expect(two).toEqual(one);
});

test("a backtest scores what a build up to the same PMID exports, and names the annotations", async () => {
  const store = temporaryFolder();
  await buildInto(store, "--dataset", dated, "--until-pmid", CUT);
  const exported = (await succeed(["export", "--store", store])).trim().split("\n");
  const { network } = await corpusFrom(dated);
  const { mirnasOf } = pairsOf(network);
  const [section] = (await report("--dataset", dated, "--until-pmid", CUT, "--methods", "merged")).protocols;
  const aucs = section.diseases.map(({ id }) => {
    const ever = mirnasOf[network.diseases.findIndex((node) => node.id === id)].map(
      (mirna) => network.mirnas[mirna].id,
    );
    const rows = exported.map((line) => line.split("\t")).filter((row) => row[1] === id && row[4] === "false");
    const placesOf = (isHit) => [...rows.keys()].filter((at) => ever.includes(rows[at][0]) === isHit);
    const scores = rows.map((row) => Number(row[3]));
    return auc(placingsOf(scores, placesOf(true), placesOf(false)));
  });
  expect(aucs.length).toBeGreaterThan(10);
  expect(section.runs[0].methods[1].byDisease.auc).toEqual(aucs);
  expect(section.cautions).toEqual([expect.stringMatching(/may be newer than the cut: \w/)]);
});

test("sweeps are crossed, and change the method that they belong to", async () => {
  const { protocols } = await report("--methods", "midp", "--sweep", "r_Q=0.1,0.8", "--sweep", "rU=0.1,0.5");
  const { runs } = protocols[0];
  expect(runs.map(({ setting }) => Object.values(setting).join())).toEqual([
    "0.1,0.1",
    "0.1,0.5",
    "0.8,0.1",
    "0.8,0.5",
  ]);
  const distinct = (method) => new Set(runs.map(({ methods }) => methods[method].map.value)).size;
  expect([distinct(0), distinct(1)]).toEqual([1, 4]);
});

test("the HTML report has three plots, loads nothing, and shows markup in names as text", async () => {
  const name = (disease) => `<img src=x onerror=alert(${disease})>`;
  const rows = pairList(plantedNetwork()).map(([disease, mirna]) => [`hsa-mir-${1000 + mirna}`, name(disease)]);
  const path = join(temporaryFolder(), "report.html");
  const pairs = fileWith("pairs.tsv", tsv([["mirna", "disease"], ...rows]));
  await succeed(["evaluate", "--associations", pairs, "--methods", "midp", "--html", path]);
  const { document } = parseHTML(readFileSync(path, "utf8"));
  const linesIn = (plot) => [...plot.querySelectorAll("path > title")].map(({ textContent }) => textContent);
  expect([...document.querySelectorAll("figure svg")].map(linesIn)).toEqual(Array(3).fill(["popularity", "midp"]));
  expect(document.querySelector("script, link, img, [src], [href]")).toBeNull();
  expect(document.body.textContent).toContain(name(3));
});

test("supplied similarity is named as something that cannot be rebuilt", async () => {
  const grid = (size, cell) =>
    tsv(Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, at) => cell(row, at))));
  const names = (prefix) => tsv(Array.from({ length: 12 }, (_, at) => [`${prefix}${at + 1}`]));
  const matrices = {
    mirnas: fileWith("mirnas.txt", names("hsa-mir-")),
    diseases: fileWith("diseases.txt", names("disease ")),
    associations: fileWith(
      "pairs.txt",
      grid(12, (row, at) => (row + at) % 2),
    ),
    mirnaSimilarity: fileWith(
      "ready.txt",
      grid(12, (row, at) => (row === at ? 1 : 0.5)),
    ),
  };
  const manifest = fileWith("ready.json", JSON.stringify({ matrices }));
  expect(await succeed(["evaluate", "--dataset", manifest, "--methods", "midp"])).toContain(
    "(ready.txt) cannot be rebuilt",
  );
});

test.each([
  [["--until-pmid", CUT], "no PMIDs, so it cannot be backtested"],
  [["--dataset", dated, "--until-pmid", "2015"], "papers on both sides of PMID 2015"],
  [["--associations", fileWith("few.tsv", "mirna\tdisease\nhsa-mir-21\tAsthma\n")], "Too few pairs"],
  [["--methods", "magic"], "The choices are popularity, midp"],
  [["--sweep", "rQ=2"], 'rQ cannot be "2"'],
  [["--sweep", "speed=2"], "The parameters are rQ"],
  [["--html", join(temporaryFolder(), "missing", "report.html")], "a folder that exists"],
])("%j is refused in one line", async (args, message) => {
  const { status, stdout, stderr } = await mirlink(["evaluate", ...args]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n").at(-1)).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});
