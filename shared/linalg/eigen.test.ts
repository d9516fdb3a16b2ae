import fc from "fast-check";
import { EigenvalueDecomposition, Matrix as Oracle, QrDecomposition } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { range } from "../../test/support/networks.ts";
import { relativeError, rowsOf, testWorkspace } from "../../test/support/workspace.ts";
import { seededRandom } from "../random.ts";
import { decompose } from "./eigen.ts";
import { SymmetricMatrix } from "./symmetric.ts";

const TOLERANCE = 5e-6;
const workspace = testWorkspace();
const random = seededRandom(1, "eigensolver");

function solve(matrix, choose = (values) => values) {
  workspace.reset();
  const triangle = new SymmetricMatrix(workspace, matrix.rows);
  for (const row of range(matrix.rows)) triangle.lowerRow(row).set(matrix.getRow(row).slice(0, row + 1));
  const spectrum = decompose(workspace, triangle);
  const values = choose(spectrum.values);
  return { values: [...values], vectors: new Oracle(rowsOf(spectrum.vectors(values))) };
}

function expectEigenpairs(matrix, choose) {
  const { values, vectors } = solve(matrix, choose);
  const norm = matrix.norm() > 0 ? Math.max(...values.map(Math.abs)) : 1;
  const residual = vectors.mmul(matrix).sub(vectors.clone().mulColumnVector(values));
  expect(residual.abs().max() / norm).toBeLessThan(TOLERANCE);
  expect(vectors.mmul(vectors.transpose()).sub(Oracle.eye(values.length)).abs().max()).toBeLessThan(TOLERANCE);
}

function symmetric(size, entry) {
  const lower = range(size).map((row) => range(row + 1).map((column) => entry(row, column)));
  return new Oracle(
    range(size).map((row) => range(size).map((column) => lower[Math.max(row, column)][Math.min(row, column)])),
  );
}

const withSpectrum = (valueAt) => (size) => {
  const basis = new QrDecomposition(Oracle.rand(size, size, { random })).orthogonalMatrix;
  return basis.clone().mulRowVector(range(size).map(valueAt)).mmul(basis.transpose());
};

const KINDS = {
  random: (size) => symmetric(size, () => random() - 0.5),
  clustered: withSpectrum((index) => (index % 3) + index * 1e-7),
  repeated: withSpectrum((index) => (index % 4) - 1),
  "rank-deficient": withSpectrum((index) => (index < 3 ? index + 1 : 0)),
  "badly scaled": withSpectrum((index) => (-1) ** index * 10 ** (6 - (index % 13))),
  graded: (size) => symmetric(size, (row, column) => random() * 10 ** ((-12 * (row + column)) / size)),
  huge: (size) => symmetric(size, () => random() * 1e30),
  tiny: (size) => symmetric(size, () => random() * 1e-25),
  zero: (size) => Oracle.zeros(size, size),
  identity: (size) => Oracle.eye(size),
  "all-ones": (size) => Oracle.ones(size, size),
  "block-diagonal": (size) =>
    symmetric(size, (row, column) => (Math.floor(row / 3) === Math.floor(column / 3) ? 1 : 0)),
  "glued Wilkinson": (size) =>
    symmetric(size, (row, column) => {
      if (row === column) return Math.abs((row % 21) - 10);
      return row - column > 1 ? 0 : row % 21 === 0 ? 1e-7 : 1;
    }),
};

describe.each(Object.entries(KINDS))("a %s matrix", (_, make) => {
  test.each([1, 2, 3, 4, 5, 17, 50, 131])("of size %i has orthonormal vectors with small residuals", (size) => {
    expectEigenpairs(make(size));
  });
});

test("an empty matrix has no eigenpairs", () => {
  const spectrum = decompose(workspace, new SymmetricMatrix(workspace, 0));
  expect([spectrum.values.length, spectrum.vectors(spectrum.values).rows]).toEqual([0, 0]);
});

test("the eigenvalues are ml-matrix's, in ascending order", () => {
  const matrix = KINDS.random(90);
  const expected = new EigenvalueDecomposition(matrix, { assumeSymmetric: true }).realEigenvalues;
  expect(relativeError(solve(matrix).values, expected)).toBeLessThan(1e-6);
});

test("vectors can be had for only some of the eigenvalues", () => {
  expectEigenpairs(KINDS.random(301), (values) => values.filter((value) => Math.abs(value) > 7));
});

test("any small graph is decomposed, however many eigenvalues its symmetries repeat", () => {
  const edges = fc.array(fc.tuple(fc.nat(39), fc.nat(39)), { maxLength: 60, size: "max" });
  const decomposes = fc.property(fc.integer({ min: 1, max: 40 }), edges, (size, links) => {
    expectEigenpairs(symmetric(size, (row, column) => Number(links.some(([a, b]) => a === row && b === column))));
  });
  fc.assert(decomposes, { seed: 1, numRuns: 300 });
});
