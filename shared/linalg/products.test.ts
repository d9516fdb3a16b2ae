import { Matrix as Oracle } from "ml-matrix";
import { expect, test } from "vitest";
import { range } from "../../test/support/networks.ts";
import { relativeError, rowsOf, testWorkspace } from "../../test/support/workspace.ts";
import { seededRandom } from "../random.ts";
import { invert, SingularMatrixError } from "./inverse.ts";
import { addProduct, multiply, productRows } from "./products.ts";
import { SparseMatrix } from "./sparse.ts";
import { SymmetricMatrix } from "./symmetric.ts";

const workspace = testWorkspace();
const random = seededRandom(1, "products");
const randomMatrix = (rows, columns) =>
  workspace.matrix(rows, columns).fillRows(() => range(columns).map(() => random() - 0.5));
const matrixOf = (rows) => workspace.matrix(rows.length, rows[0].length).fillRows((row) => rows[row]);
const oracle = (matrix) => new Oracle(rowsOf(matrix));

test.each([
  [1, 1, 1],
  [2, 3, 5],
  [4, 4, 8],
  [7, 1, 13],
  [33, 70, 1],
  [261, 9, 18],
  [10, 531, 27],
])("a product of %i × %i × %i is ml-matrix's, with either side transposed", (rows, depth, columns) => {
  const [left, right] = [randomMatrix(rows, depth), randomMatrix(depth, columns)];
  const expected = oracle(left).mmul(oracle(right)).to2DArray();
  const stored = (matrix) => [matrix, matrixOf(oracle(matrix).transpose().to2DArray()).transposed()];
  for (const a of stored(left)) {
    for (const b of stored(right))
      expect(relativeError(rowsOf(multiply(workspace, a, b)), expected)).toBeLessThan(2e-6);
  }
});

test("a product that is added to a block leaves the rest of the matrix alone", () => {
  const [whole, left, right] = [randomMatrix(12, 20), randomMatrix(6, 5), randomMatrix(5, 11)];
  const block = whole.rowRange(3, 9).columnRange(2, 13);
  const expected = oracle(whole).setSubMatrix(oracle(block).sub(oracle(left).mmul(oracle(right)).mul(2)), 3, 2);
  addProduct(workspace, block, left, right, -2);
  expect(relativeError(rowsOf(whole), expected.to2DArray())).toBeLessThan(1e-6);
});

test.each([0, 300])("a product's rows from row %i on are the whole product's, across several blocks", (first) => {
  const [left, right] = [randomMatrix(9, 700).transposed(), randomMatrix(9, 13)];
  const rowOf = productRows(workspace, left, right);
  const rows = range(700 - first).map((row) => [...rowOf(first + row)]);
  expect(rows).toEqual(rowsOf(multiply(workspace, left, right)).slice(first));
});

test("a symmetric matrix of any size is whole in its packed form", () => {
  for (const size of range(40)) {
    const triangle = new SymmetricMatrix(workspace, size);
    const { rows, columns } = triangle.packed();
    expect([Number.isInteger(columns), rows * columns]).toEqual([true, triangle.values.length]);
  }
});

test("a product over nothing is zero, and one of unlike shapes is an error", () => {
  expect(rowsOf(multiply(workspace, randomMatrix(1, 0), randomMatrix(0, 2)))).toEqual([[0, 0]]);
  expect(() => multiply(workspace, randomMatrix(2, 3), randomMatrix(2, 3))).toThrow(RangeError);
});

test.each([1, 2, 3, 4, 5, 8, 30, 67])("a symmetric matrix of size %i times a vector is ml-matrix's", (size) => {
  const [full, x, product] = [randomMatrix(size, size).addTranspose(), randomMatrix(size, 1), randomMatrix(size, 1)];
  const triangle = new SymmetricMatrix(workspace, size);
  for (const row of range(size)) triangle.lowerRow(row).set(full.row(row).subarray(0, row + 1));
  triangle.multiply(x.values, product.values);
  expect(relativeError(product.values, oracle(full).mmul(oracle(x)).to1DArray())).toBeLessThan(1e-6);
});

test("a sparse matrix acts on vectors as its dense form does", () => {
  const dense = range(21).map((row) => range(21).map(() => (row % 5 > 0 && random() < 0.3 ? random() : 0)));
  const filled = dense.map((weights) => range(21).filter((column) => weights[column] > 0));
  const [rowEnds, columns] = [workspace.integers(21), workspace.integers(filled.flat().length)];
  const weights = workspace.vector(columns.length);
  rowEnds.set(range(21).map((row) => filled.slice(0, row + 1).flat().length));
  columns.set(filled.flat());
  weights.set(dense.flat().filter(Boolean));
  const sparse = new SparseMatrix(workspace, { rowEnds, columns, weights });
  const vectors = randomMatrix(37, 21);
  const expected = oracle(vectors).mmul(new Oracle(dense).transpose());
  expect(relativeError(rowsOf(sparse.applyTo(vectors)), expected.to2DArray())).toBeLessThan(1e-6);
});

test.each([2, 3, 63, 64, 65, 150])("an indefinite matrix of size %i with a zero diagonal is inverted", (size) => {
  const matrix = randomMatrix(size, size);
  for (const row of range(size)) matrix.set(row, row, 0);
  const product = oracle(matrix).mmul(oracle(invert(workspace, matrix)));
  expect(relativeError(product.to2DArray(), Oracle.eye(size).to2DArray())).toBeLessThan(1e-3);
});

test("a singular matrix is refused", () => {
  expect(() =>
    invert(
      workspace,
      matrixOf([
        [1, 2],
        [2, 4],
      ]),
    ),
  ).toThrow(SingularMatrixError);
});
