import { inverse, Matrix as Oracle } from "ml-matrix";
import { expect, test } from "vitest";
import { networkOf, pairList, plantedNetwork, range } from "../../test/support/networks.ts";
import { relativeError, rowsOf, testContext } from "../../test/support/workspace.ts";
import { InputError } from "../errors.ts";
import { semanticMatrix } from "../similarity/matrices.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { METHODS } from "./registry.ts";

const context = testContext();

/** miRNA 0 has these similarities to the others, which have none among themselves. */
function star(similarities, { mirnas = similarities.length + 1, known }) {
  const row = [1, ...similarities];
  const matrix = row.flatMap((_, a) => row.map((_, b) => (a === b ? 1 : a * b === 0 ? row[a + b] : 0)));
  return networkOf({
    mirnas,
    diseases: 1,
    pairs: known.map((mirna) => [0, mirna]),
    supplied: { mirnas: Float32Array.from(matrix) },
  });
}

const hdmpOfCentre = (network) => METHODS.hdmp.score(network, context).get(0, 0);

test("popularity multiplies both degrees, and counts a disease without pairs as 1", () => {
  const network = networkOf({
    mirnas: 3,
    diseases: 3,
    pairs: [
      [0, 0, 1],
      [0, 0, 2],
      [0, 1],
      [1, 0],
    ],
  });
  expect(rowsOf(METHODS.popularity.score(network, context))).toEqual([
    [4, 2, 0],
    [2, 1, 0],
    [2, 1, 0],
  ]);
});

test("HDMP sums over the known miRNAs among the 20 nearest", () => {
  const similarities = range(25).map((rank) => 1 - rank / 32);
  expect(hdmpOfCentre(star(similarities, { known: [0, 1, 20, 21] }))).toBe(similarities[0] + similarities[19]);
});

test("HDMP shares the last places among neighbours that tie for them", () => {
  const similarities = range(22).map((rank) => (rank < 18 ? 0.75 : 0.5));
  expect(hdmpOfCentre(star(similarities, { known: [22] }))).toBe(0.5 * (2 / 4));
});

test("HDMP raises a neighbour in the candidate's family or cluster by that group's known share", () => {
  const mirnas = [
    { families: ["f"], clusters: ["c"] },
    { families: ["f"], clusters: ["c"] },
    { families: ["f"] },
    { families: ["g"] },
  ];
  const [family, cluster] = [1 + 2 / 3 / 4, 1 + 1 / 2 / 4];
  const score = hdmpOfCentre(star([0.5, 0.25, 0.125], { mirnas, known: [1, 2, 3] }));
  expect(score).toBeCloseTo(0.5 * family * cluster + 0.25 * family + 0.125, 6);
});

test("RLSMDA is the paper's weighted mean of two regularised fits", () => {
  const network = plantedNetwork();
  const known = Oracle.zeros(network.diseases.length, network.mirnas.length);
  for (const [disease, mirna] of pairList(network)) known.set(disease, mirna, 1);
  const [overMirnas, overDiseases] = [misimMatrix, semanticMatrix]
    .map((matrixOf) => new Oracle(rowsOf(matrixOf(network, context.workspace))))
    .map((similarity) => similarity.mmul(inverse(Oracle.eye(similarity.rows).add(similarity))));
  const expected = known.mmul(overMirnas).mul(0.9).add(overDiseases.mmul(known).mul(0.1));
  expect(relativeError(rowsOf(METHODS.rlsmda.score(network, context)), expected.to2DArray())).toBeLessThan(1e-5);
});

test("RLSMDA says so when a supplied similarity leaves it undefined", () => {
  expect(() => METHODS.rlsmda.score(star([1, 1, 1, 1], { known: [1] }), context)).toThrow(InputError);
});
