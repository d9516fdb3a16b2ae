import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { syntheticNetwork } from "../../test/bench/synthetic-network.ts";
import {
  arbitraryNetwork,
  networkOf,
  pairList,
  plantedNetwork,
  range,
  relabelled,
} from "../../test/support/networks.ts";
import { relativeError, rowsOf, testContext, testWorkspace } from "../../test/support/workspace.ts";
import { DEFAULT_PARAMETERS } from "../dataset/parameters.ts";
import { pairsOf } from "../network/pairs.ts";
import { seededRandom, shuffled } from "../random.ts";
import { workspaceBytes } from "./memory.ts";
import { METHODS } from "./registry.ts";
import { spmRound } from "./spm.ts";

const planted = plantedNetwork();

/** The chance that one of `positives` outscores one of `negatives`. */
function auc(positives, negatives) {
  const wins = positives.flatMap((positive) => negatives.map((negative) => (Math.sign(positive - negative) + 1) / 2));
  return wins.reduce((sum, win) => sum + win) / wins.length;
}

/** A tenth of the links, chosen by the nodes' names and so the same in any order of nodes. */
function linksByName({ mirnas, diseases }) {
  const numbers = [...mirnas, ...diseases].map(({ id }) => Math.floor(seededRandom(1, id)() * 1000));
  return () => (row, column) => (numbers[row] + numbers[column]) % 12 === 0;
}

describe.each(Object.values(METHODS))("$name", (method) => {
  const scoresOf = (network, context = testContext()) => rowsOf(method.score(network, context));

  test("recovers a planted block of unknown pairs", () => {
    // Counting can see only a block that is denser than the rest, so it is given one.
    const inBlock =
      method.name === "popularity" ? (_, mirna) => mirna % 3 === 0 : (disease, mirna) => disease % 3 === mirna % 3;
    const pairs = pairList(planted).filter(([disease, mirna]) => inBlock(disease, mirna) || disease % 2 === 0);
    const network = networkOf({ ...planted, pairs });
    const { mirnasOf } = pairsOf(network);
    const aucs = scoresOf(network).map((row, disease) => {
      const unknown = (inside) =>
        row.filter((_, mirna) => !mirnasOf[disease].includes(mirna) && inBlock(disease, mirna) === inside);
      return auc(unknown(true), unknown(false));
    });
    expect(aucs.reduce((sum, value) => sum + value) / aucs.length).toBeGreaterThan(0.9);
  });

  test("relabels its scores when the nodes are relabelled", () => {
    const random = seededRandom(1, "relabelling");
    const [mirnaOrder, diseaseOrder] = [planted.mirnas, planted.diseases].map((nodes) =>
      shuffled(nodes.keys(), random),
    );
    const score =
      method.name === "spm" ? (network) => rowsOf(spmRound(network, testContext(), linksByName(network))) : scoresOf;
    const before = score(planted);
    const expected = diseaseOrder.map((disease) => mirnaOrder.map((mirna) => before[disease][mirna]));
    expect(relativeError(score(relabelled(planted, mirnaOrder, diseaseOrder)), expected)).toBeLessThan(1e-4);
  });

  test.each([
    [
      "empty rows",
      networkOf({ ...planted, pairs: pairList(planted).filter(([disease, mirna]) => disease > 2 && mirna > 2) }),
    ],
    [
      "isolated nodes",
      networkOf({
        mirnas: 4,
        diseases: 3,
        pairs: [
          [0, 0],
          [0, 1],
          [1, 2],
        ],
      }),
    ],
    ["one disease", networkOf({ mirnas: 5, diseases: 1, pairs: range(4).map((mirna) => [0, mirna]) })],
    ["one pair", networkOf({ mirnas: 1, diseases: 1, pairs: [[0, 0]] })],
    ["no pairs", networkOf({ ...planted, pairs: [] })],
    ["no nodes", networkOf({ mirnas: 0, diseases: 0, pairs: [] })],
  ])("gives a finite score to every pair of a network with %s", (_, network) => {
    const scores = scoresOf(network).flat();
    expect(scores.filter(Number.isFinite)).toHaveLength(network.mirnas.length * network.diseases.length);
  });

  test("gives finite scores on any small network", () => {
    const context = testContext({ spmRounds: 2 });
    const finite = fc.property(arbitraryNetwork, (network) => scoresOf(network, context).flat().every(Number.isFinite));
    fc.assert(finite, { seed: 1 });
  });

  test("gives the same bits in a used arena of the stated size as in a fresh large one", () => {
    const counts = { mirnas: 310, diseases: 270 };
    const network = syntheticNetwork({ ...counts, pairs: 3000 });
    const workspace = testWorkspace(workspaceBytes(counts, DEFAULT_PARAMETERS));
    workspace.scratch(() => workspace.vector(workspace.capacityBytes / 4).fill(Number.NaN));
    const scores = scoresOf(network, testContext({ spmRounds: 2 }, workspace));
    expect(relativeError(scores, scoresOf(network, testContext({ spmRounds: 2 })))).toBe(0);
    const leftOver = workspace.capacityBytes / 4 - counts.mirnas * counts.diseases - 16;
    expect(() => workspace.vector(leftOver)).not.toThrow();
  });
});
