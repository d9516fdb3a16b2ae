import { describe, expect, test } from "vitest";
import { networkOf, pairList, plantedNetwork, range } from "../../test/support/networks.ts";
import { evaluatedScores } from "../../test/support/scoring.ts";
import { pairsOf } from "../network/pairs.ts";
import { backtestOf, foldCount, foldOf } from "./protocols.ts";
import { RANKER_NAMES } from "./scoring.ts";

const network = plantedNetwork();
const { mirnasOf } = pairsOf(network);
const reports = pairList(network).map((pair, at) => [...pair, network.reports.pmid[at]]);
const CUT = 700;

function withRows(pairs, { mirnas, diseases } = network) {
  return networkOf({ mirnas, diseases, pairs, geneLinks: network.geneLinks });
}

/** Every held-out pair gets other papers, and moves to the next miRNA where that leaves the folds as they were. */
function movePairs(fold) {
  const moved = reports.flatMap(([disease, mirna, pmid]) => {
    if (!fold.heldOut[disease].includes(mirna)) return [[disease, mirna, pmid]];
    const to = mirnasOf[disease].includes(mirna + 1) || mirna + 1 === network.mirnas.length ? mirna : mirna + 1;
    return [1, 2000].map((paper) => [disease, to, paper]);
  });
  return withRows(moved);
}

/** The held-out rows give way to other pairs, among them some of a miRNA that is new and comes first. */
function replaceRows(isHeldOut, diseases = network.diseases) {
  const kept = reports
    .filter((report) => !isHeldOut(report))
    .map(([disease, mirna, pmid]) => [disease, mirna + 1, pmid]);
  const others = range(diseases.length).flatMap((disease) => range(9).map((n) => [disease, 7 * n, 900 + n]));
  const mirnas = [{ id: "hsa-let-7a", families: ["family 0"], targets: range(30) }, ...network.mirnas];
  return withRows([...kept, ...others.filter(isHeldOut)], { mirnas, diseases });
}

describe("changing the held-out rows changes no training score of any method", () => {
  const newDisease = { id: "LOCAL:new", name: "Disease new", ancestors: { "block 0": 1 }, genes: [0, 3] };
  test.each([
    { protocol: { name: "cross-validation" }, change: movePairs },
    {
      protocol: { name: "held-out-diseases" },
      change: (fold) => replaceRows(([disease]) => fold.queried.includes(disease)),
    },
    {
      protocol: { name: "backtest", cutPmid: CUT },
      change: () => replaceRows((report) => report[2] > CUT, [...network.diseases, newDisease]),
    },
  ])("in $protocol.name", async ({ protocol, change }) => {
    const fold = foldOf(network, protocol, 0, 1);
    const changed = change(fold);
    const changedFold = foldOf(changed, protocol, 0, 1);
    expect(changedFold.heldOut).not.toEqual(fold.heldOut);
    const scores = await evaluatedScores(RANKER_NAMES, fold.training);
    expect(Object.keys(scores).sort()).toEqual(RANKER_NAMES.toSorted());
    expect(await evaluatedScores(RANKER_NAMES, changedFold.training)).toEqual(scores);
  });

  test("while changing a training row changes every method's", async () => {
    const before = await evaluatedScores(RANKER_NAMES, network);
    const after = await evaluatedScores(RANKER_NAMES, withRows(reports.slice(1)));
    for (const name of RANKER_NAMES) expect(after[name], name).not.toEqual(before[name]);
  });
});

test.each(["cross-validation", "held-out-diseases"])("%s holds out every pair once, with all its papers", (name) => {
  const twice = withRows([...reports, ...reports.map(([disease, mirna]) => [disease, mirna, 5000])]);
  const folds = range(foldCount({ name })).map((fold) => foldOf(twice, { name }, fold, 1));
  for (const { training, heldOut, outside } of folds) {
    expect(pairsOf(training).count + heldOut.flat().length + outside).toBe(reports.length);
  }
  expect(folds.reduce((sum, fold) => sum + fold.heldOut.flat().length + fold.outside, 0)).toBe(reports.length);
});

test("cross-validation deals each disease's pairs evenly", () => {
  const { heldOut } = foldOf(network, { name: "cross-validation" }, 2, 1);
  expect(heldOut.every(({ length }, disease) => Math.abs(length - mirnasOf[disease].length / 5) < 1)).toBe(true);
});

test("a backtest has only the nodes known by the cut, and counts later pairs outside them apart", () => {
  const early = [
    [0, 1, 10],
    [2, 2, 20],
    [2, 3, 20],
  ];
  const [again, fresh, newMirna, newDisease, undated] = [
    [0, 1, 30],
    [0, 2, 30],
    [0, 0, 30],
    [1, 1, 30],
    [0, 3],
  ];
  const supplied = { diseases: Float32Array.from(range(9)) };
  const pairs = [...early, again, fresh, newMirna, newDisease, undated, [0, 3, 30]];
  const fold = foldOf(networkOf({ mirnas: 4, diseases: 3, pairs, supplied }), { name: "backtest", cutPmid: 20 }, 0, 1);
  expect(fold.training.mirnas.map(({ id }) => id)).toEqual(["hsa-mir-2", "hsa-mir-3", "hsa-mir-4"]);
  expect([...fold.training.supplied.diseases]).toEqual([0, 2, 6, 8]);
  expect(fold).toMatchObject({
    diseaseNumbers: [0, 2],
    heldOut: [[1], []],
    closed: [
      [0, 2],
      [1, 2],
    ],
    outside: 2,
  });
});

test("a backtest needs dates, and papers on both sides of its cut", () => {
  expect(() => backtestOf(withRows(pairList(network)))).toThrow("has no PMIDs");
  expect(() => backtestOf(network, 1000)).toThrow(/both sides of PMID 1000 .*run from \d+ to \d+$/);
});
