import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryNetwork, networkOf } from "../../test/support/networks.ts";
import { relativeError, rowsOf, testContext } from "../../test/support/workspace.ts";
import { pairsOf } from "../network/pairs.ts";
import { annotationParts, partWeights } from "./combined.ts";
import { combinedMatrix, semanticMatrix } from "./matrices.ts";
import { misimMatrix } from "./misim.ts";

const { workspace, parameters } = testContext();
const annotated = networkOf({
  mirnas: [
    { targets: [0, 1, 2], families: ["a", "b"], clusters: ["x"] },
    { targets: [2], families: ["b"] },
    { families: ["a"], clusters: ["x"] },
    {},
  ],
  diseases: 2,
  pairs: [
    [0, 0],
    [1, 0],
    [0, 1],
  ],
});

test("MISIM is the best-match average over two miRNAs' diseases", () => {
  const matchesDefinition = fc.property(arbitraryNetwork, (network) => {
    const semantic = semanticMatrix(network, workspace);
    const matched = (from, into) =>
      from.reduce((sum, a) => sum + Math.max(0, ...into.map((b) => semantic.get(a, b))), 0);
    const { diseasesOf } = pairsOf(network);
    const expected = diseasesOf.map((a) =>
      diseasesOf.map((b) => (matched(a, b) + matched(b, a)) / (a.length + b.length || 1)),
    );
    expect(relativeError(rowsOf(misimMatrix(network, workspace)), expected)).toBeLessThan(1e-6);
  });
  fc.assert(matchesDefinition, { seed: 1 });
});

test("targets are scaled by Dice's coefficient, and any shared family or cluster counts as 1", () => {
  const { targets, family, cluster } = annotationParts(annotated.mirnas)(0);
  expect([[...targets], [...family], [...cluster]]).toEqual([
    [1, 0.5, 0, 0],
    [1, 1, 1, 0],
    [1, 0, 1, 0],
  ]);
});

test("the combined similarity weighs its four parts as the paper does, and is 1 on the diagonal", () => {
  const combined = combinedMatrix(annotated, workspace, parameters);
  expect(relativeError(combined.row(0), [1, 0.2 * 0.5 + 0.1 + 0.5 * (2 / 3), 0.1 + 0.2, 0])).toBeLessThan(1e-7);
  expect([...combined.row(3)]).toEqual([0, 0, 0, 1]);
});

test("a part without a source gives its weight to the rest", () => {
  const mirnas = annotated.mirnas.map((mirna) => ({ ...mirna, targets: [] }));
  expect(partWeights({ mirnas }, parameters)).toEqual({ targets: 0, family: 0.125, cluster: 0.25, misim: 0.625 });
  expect(partWeights({ mirnas }, { ...parameters, spmFamily: 0, spmCluster: 0, spmMisim: 0 }).misim).toBe(1);
});

test("a supplied matrix takes the place of MISIM and of the combination", () => {
  const mirnas = new Float32Array(16).fill(0.25);
  const network = { ...annotated, supplied: { mirnas } };
  expect(misimMatrix(network, workspace).values).toEqual(mirnas);
  expect(combinedMatrix(network, workspace, parameters).values).toEqual(mirnas);
});
