import { EigenvalueDecomposition, Matrix as Oracle } from "ml-matrix";
import { expect, test } from "vitest";
import { syntheticNetwork } from "../../test/bench/synthetic-network.ts";
import { networkOf, pairList, plantedNetwork, range } from "../../test/support/networks.ts";
import { spmRoundWithConsistency } from "../../test/support/spm.ts";
import { relativeError, rowsOf, testContext } from "../../test/support/workspace.ts";
import { DEFAULT_PARAMETERS } from "../dataset/parameters.ts";
import { seededRandom } from "../random.ts";
import { geneBasedRows } from "../similarity/genes.ts";
import { combinedMatrix } from "../similarity/matrices.ts";
import { randomTenth } from "./link-removal.ts";
import { spm, spmEigenpairsUsed, spmRound } from "./spm.ts";

const planted = plantedNetwork();
const isRemoved = (row, column) => (row * 31 + column * 17) % 13 === 0;

function bilayerOf(network) {
  const { workspace, parameters } = testContext();
  const mirnas = network.mirnas.length;
  const diseaseRow = geneBasedRows(network);
  const bilayer = Oracle.zeros(mirnas + network.diseases.length, mirnas + network.diseases.length)
    .setSubMatrix(rowsOf(combinedMatrix(network, workspace, parameters)), 0, 0)
    .setSubMatrix(
      network.diseases.map((_, disease) => [...diseaseRow(disease)]),
      mirnas,
      mirnas,
    );
  for (const [disease, mirna] of pairList(network))
    bilayer.set(mirnas + disease, mirna, 1).set(mirna, mirnas + disease, 1);
  return bilayer;
}

/** Σ P·A·P in double precision. An eigenspace whose eigenvalue `keep` refuses is not perturbed, and adds P·R·P. */
function oracle(network, keep = () => true) {
  const whole = bilayerOf(network);
  const pairs = range(whole.rows).flatMap((row) => range(row).map((column) => [row, column]));
  const rest = whole.clone();
  for (const [row, column] of pairs) if (isRemoved(row, column)) rest.set(row, column, 0).set(column, row, 0);
  const { realEigenvalues: values, eigenvectorMatrix: vectors } = new EigenvalueDecomposition(rest, {
    assumeSymmetric: true,
  });
  const sameSpace = new Oracle(values.map((a) => values.map((b) => Number(Math.abs(a - b) < 1e-6 && keep(a)))));
  const unperturbed = Oracle.diag(values.map((value) => (keep(value) ? 0 : value)));
  const inEigenbasis = vectors.transpose().mmul(whole).mmul(vectors).mul(sameSpace).add(unperturbed);
  const perturbed = vectors.mmul(inEigenbasis).mmul(vectors.transpose());
  const mirnas = network.mirnas.length;
  const scores = perturbed.subMatrix(mirnas, whole.rows - 1, 0, mirnas - 1).to2DArray();
  return { whole, rest, pairs, values, perturbed, scores };
}

const roundOf = (network, parameters) => rowsOf(spmRound(network, testContext(parameters), () => isRemoved));

// Two chains of pairs, without similarity. The removed links cut them into equal pieces, which share their eigenvalues.
const HALF = 40;
const chains = networkOf({
  mirnas: 2 * HALF,
  diseases: 2 * HALF,
  pairs: range(2 * HALF).flatMap((node) =>
    node % HALF > 0
      ? [
          [node, node],
          [node, node - 1],
        ]
      : [[node, node]],
  ),
  supplied: { mirnas: new Float32Array((2 * HALF) ** 2), diseases: new Float32Array((2 * HALF) ** 2) },
});

test("a round is the miRNA-disease block of the perturbed bilayer network", () => {
  expect(relativeError(roundOf(planted), oracle(planted).scores)).toBeLessThan(1e-4);
});

test("repeated eigenvalues are perturbed as whole eigenspaces", () => {
  const { values, scores } = oracle(chains);
  expect(new Set(values.map((value) => Math.round(value * 1e6))).size).toBeLessThan(values.length / 2);
  expect(relativeError(roundOf(chains), scores)).toBeLessThan(1e-5);
});

test.each([
  ["simple", planted, 20],
  ["repeated", chains, 30],
])(
  "above the exact size a round perturbs the whole eigenspaces of largest magnitude, with %s eigenvalues",
  (_, network, count) => {
    const firstLeftOut = oracle(network)
      .values.map(Math.abs)
      .sort((a, b) => b - a)[count];
    const { scores } = oracle(network, (value) => Math.abs(value) > firstLeftOut + 1e-6);
    expect(relativeError(scores, oracle(network).scores)).toBeGreaterThan(0.1);
    expect(relativeError(roundOf(network, { spmExactUpTo: 0, spmEigenpairs: count }), scores)).toBeLessThan(1e-4);
  },
);

test("a miRNA that no path joins to the disease scores exactly 0", () => {
  const scores = roundOf(chains);
  const unreachable = scores.flatMap((row, disease) => row.filter((_, mirna) => mirna < HALF !== disease < HALF));
  expect(new Set(unreachable)).toEqual(new Set([0]));
});

test("SPM is exact up to 2,000 nodes by default", () => {
  expect([5, 2000, 2001].map((nodes) => spmEigenpairsUsed(nodes, DEFAULT_PARAMETERS))).toEqual([5, 2000, 512]);
});

test("SPM is the mean of its rounds, which differ by round and by seed", () => {
  const rounds = range(3).map((round) => new Oracle(rowsOf(spmRound(planted, testContext(), round))));
  const mean = rounds.reduce((sum, round) => Oracle.add(sum, round)).div(3);
  expect(relativeError(rowsOf(spm.score(planted, testContext({ spmRounds: 3 }))), mean.to2DArray())).toBeLessThan(1e-6);
  expect(rounds[1]).not.toEqual(rounds[0]);
  expect(rowsOf(spmRound(planted, { ...testContext(), seed: 2 }, 0))).not.toEqual(rounds[0].to2DArray());
});

test("a draw removes exactly a tenth of the links, each as often as any other", () => {
  const choice = randomTenth(seededRandom(1, "draws"));
  const draws = range(4000).map(() => range(39).filter(choice(39)));
  expect(new Set(draws.map((draw) => draw.length))).toEqual(new Set([3]));
  const counts = range(39).map((link) => draws.filter((draw) => draw.includes(link)).length);
  expect(
    relativeError(
      counts,
      counts.map(() => (4000 * 3) / 39),
    ),
  ).toBeLessThan(0.2);
});

test("structural consistency counts the removed links of each kind in the top of all unlinked pairs", () => {
  const network = syntheticNetwork({ mirnas: 90, diseases: 110, pairs: 600 });
  const { whole, rest, pairs, perturbed } = oracle(network);
  const unlinked = pairs
    .filter((pair) => rest.get(...pair) === 0)
    .sort((a, b) => perturbed.get(...b) - perturbed.get(...a));
  const removed = unlinked.filter((pair) => whole.get(...pair) > 0);
  const recovered = unlinked.slice(0, removed.length).filter((pair) => whole.get(...pair) > 0);
  const recovery = (isOfKind) => {
    const [all, found] = [removed, recovered].map((links) => links.filter(isOfKind).length);
    return { removed: all, recovered: found, consistency: found / all };
  };
  const { scores, consistency } = spmRoundWithConsistency(network, testContext(), () => isRemoved);
  expect(consistency).toEqual({
    overall: recovery(() => true),
    associations: recovery(([row, column]) => row >= 90 && column < 90),
    mirnaSimilarity: recovery(([row]) => row < 90),
    diseaseSimilarity: recovery(([, column]) => column >= 90),
  });
  expect(rowsOf(scores)).toEqual(roundOf(network));
});

test("a network too small to lose a link has no consistency", () => {
  const network = networkOf({ mirnas: 2, diseases: 1, pairs: [[0, 0]] });
  const { overall } = spmRoundWithConsistency(network, testContext(), 0).consistency;
  expect(overall).toEqual({ removed: 0, recovered: 0, consistency: null });
});
