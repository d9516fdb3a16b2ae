import fc from "fast-check";
import { inverse, Matrix as Oracle } from "ml-matrix";
import { expect, test } from "vitest";
import { arbitraryNetwork, networkOf, pairList, plantedNetwork, range } from "../../test/support/networks.ts";
import { kernels, relativeError, rowsOf, testContext, testWorkspace } from "../../test/support/workspace.ts";
import { pairsOf } from "../network/pairs.ts";
import { semanticMatrix } from "../similarity/matrices.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { wangSimilarity } from "../similarity/semantic.ts";
import { LiveWalk } from "./live-walk.ts";
import { unseenDiseaseScores } from "./midpe.ts";
import { METHODS } from "./registry.ts";

const workspace = testWorkspace();
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const arbitraryContext = fc
  .record({ rQ: between(0.001, 0.9), rU: between(0.001, 0.9), alpha: between(0.01, 0.99), gamma: between(0.1, 0.99) })
  .map((parameters) => testContext(parameters, workspace));
const always = (check) =>
  fc.assert(
    fc.asyncProperty(arbitraryNetwork, arbitraryContext, async (...args) => check(...args)),
    { seed: 1 },
  );

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const byRow = (rows) => new Oracle(rows.map((row) => row.map((value) => value / (total(row) || 1))));
const transitions = (similarity) => byRow(rowsOf(similarity).map((row, node) => row.with(node, 0)));
const known = (network) =>
  pairsOf(network).mirnasOf.map((seeds) => network.mirnas.map((_, mirna) => Number(seeds.includes(mirna))));
const withRestart = (steps, restart) =>
  inverse(Oracle.eye(steps.rows).sub(Oracle.mul(steps, 1 - restart))).mul(restart);
const expectScores = (name, network, context, expected) =>
  expect(relativeError(rowsOf(METHODS[name].score(network, context)), expected.to2DArray())).toBeLessThan(1e-5);

function liveWalkOf(network, { parameters }) {
  const misim = misimMatrix(network, workspace);
  return LiveWalk.create(
    kernels,
    misim.rows,
    range(misim.rows).map((row) => misim.row(row)),
    parameters,
  );
}

test("MIDP is the limit of the paper's walk, with all mass that is not passed on going back to the seeds", () =>
  always((network, context) => {
    const { rQ, rU } = context.parameters;
    const steps = transitions(misimMatrix(network, workspace));
    const start = byRow(known(network));
    const passedOn = new Oracle(known(network)).mul(rQ - rU).add(rU);
    let mass = start;
    for (const _ of range(200)) {
      const moved = Oracle.mul(mass, passedOn).mmul(steps);
      mass = moved.add(start.clone().mulColumnVector(moved.sum("row").map((sum) => 1 - sum)));
    }
    expectScores("midp", network, context, mass);
  }));

test("MIDPE is the limit of one walk over miRNAs and diseases together", () =>
  always((network, context) => {
    const { alpha, gamma } = context.parameters;
    const [mirnas, nodes] = [network.mirnas.length, network.mirnas.length + network.diseases.length];
    const steps = Oracle.zeros(nodes, nodes)
      .setSubMatrix(transitions(misimMatrix(network, workspace)), 0, 0)
      .setSubMatrix(byRow(known(network)).mul(alpha), mirnas, 0)
      .setSubMatrix(transitions(semanticMatrix(network, workspace)).mul(1 - alpha), mirnas, mirnas);
    expectScores("midpe", network, context, withRestart(steps, gamma).subMatrix(mirnas, nodes - 1, 0, mirnas - 1));
  }));

test("RWRMDA restarts at the disease's miRNAs, and Chen and Zhang's walk at the miRNA's diseases", () =>
  always((network, context) => {
    const overMirnas = withRestart(transitions(misimMatrix(network, workspace)), 0.9);
    const overDiseases = withRestart(transitions(semanticMatrix(network, workspace)), 0.8);
    const byMirna = new Oracle(known(network)).transpose().to2DArray();
    expectScores("rwrmda", network, context, byRow(known(network)).mmul(overMirnas));
    expectScores("chen", network, context, byRow(byMirna).mmul(overDiseases).transpose());
  }));

test("no walk gives a negative score, so their logarithms can be taken", () =>
  always((network, context) => {
    for (const name of ["midp", "midpe", "rwrmda", "chen"]) {
      expect(Math.min(...METHODS[name].score(network, context).values)).toBeGreaterThanOrEqual(0);
    }
  }));

test("a live walk from a disease's known miRNAs equals its MIDP row", () =>
  always(async (network, context) => {
    const walk = await liveWalkOf(network, context);
    const live = pairsOf(network).mirnasOf.map((seeds) => [...walk.scores(seeds)]);
    expect(relativeError(live, rowsOf(METHODS.midp.score(network, context)))).toBeLessThan(1e-5);
  }));

test("the seeds' contributions add up to the target's score", () =>
  always(async (network, context) => {
    const walk = await liveWalkOf(network, context);
    const [seeds] = pairsOf(network).mirnasOf;
    for (const [target, score] of walk.scores(seeds).entries()) {
      expect(Math.abs(total(walk.contributions(seeds, target)) - score)).toBeLessThan(1e-5 * score + 1e-9);
    }
  }));

test("a seed's contribution is its own walk's share, and a repeated seed counts once", async () => {
  const [network, seeds, target] = [plantedNetwork(), [0, 3, 4], 6];
  const walk = await liveWalkOf(network, testContext());
  const passedOn = network.mirnas.map((_, mirna) => (seeds.includes(mirna) ? 0.4 : 0.1));
  const steps = transitions(misimMatrix(network, workspace)).mulColumnVector(passedOn);
  const visits = inverse(Oracle.eye(steps.rows).sub(steps)).subMatrixRow(seeds);
  const expected = visits.getColumn(target).map((count) => count / visits.sum());
  expect(relativeError(walk.contributions([...seeds, 3], target), [...expected, 0])).toBeLessThan(1e-5);
  expect(walk.scores([...seeds, 3])).toEqual(walk.scores(seeds));
});

test("the unseen-disease formula equals full MIDPE for a disease without pairs", () =>
  always(async (whole, context) => {
    const network = networkOf({ ...whole, pairs: pairList(whole).filter(([disease]) => disease > 0) });
    const stored = METHODS.midpe.score(network, context);
    const similarity = wangSimilarity(network.diseases)(network.diseases[0]).with(0, 0);
    const rows = range(stored.rows).map((row) => stored.row(row));
    const scores = await unseenDiseaseScores(similarity, rows, context.parameters);
    expect(relativeError(scores, stored.row(0))).toBeLessThan(1e-5);
  }));
