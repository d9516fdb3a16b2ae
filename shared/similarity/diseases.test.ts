import { expect, test } from "vitest";
import { geneLinksOf, networkOf, plantedNetwork, range } from "../../test/support/networks.ts";
import { relativeError } from "../../test/support/workspace.ts";
import { geneBasedRows, usesGenes } from "./genes.ts";
import { semanticRows, wangSimilarity } from "./semantic.ts";

const digestive = {
  "Digestive System Neoplasms": 1,
  "Neoplasms by Site": 2,
  "Digestive System Diseases": 2,
  Neoplasms: 3,
};
const liver = { ancestors: { ...digestive, "Liver Diseases": 1 }, genes: [0, 1] };
const pancreas = {
  ancestors: { ...digestive, "Pancreatic Diseases": 1, "Endocrine Gland Neoplasms": 1, "Endocrine System Diseases": 2 },
  genes: [1, 2, 3],
};
const network = networkOf({
  mirnas: 1,
  diseases: [liver, pancreas, { id: "Neoplasms" }, {}],
  pairs: [],
  geneLinks: geneLinksOf(4, [
    [0, 2, 0.5],
    [0, 3, 0.25],
  ]),
});

test("liver and pancreatic neoplasms have Wang's similarity of 0.375", () => {
  expect([...semanticRows(network)(0)]).toEqual([1, 0.375, Math.fround(1.125 / 3.625), 0]);
});

test("a disease outside the network gets the row it would have inside", () => {
  const [outsider, ...others] = network.diseases;
  expect(wangSimilarity(others)(outsider)).toEqual(semanticRows(network)(0).slice(1));
});

test("diseases with genes are compared by best links, and any other pair semantically", () => {
  const byGenes = (0.5 + 1 + (1 + 0.5 + 0.25)) / 5;
  expect(relativeError(geneBasedRows(network)(0), [1, byGenes, 1.125 / 3.625, 0])).toBeLessThan(1e-7);
  expect(geneBasedRows(network)(2)).toEqual(semanticRows(network)(2));
  expect(usesGenes(network)).toBe(true);
});

test("gene-based similarity is symmetric, whichever row was asked for before", () => {
  const planted = plantedNetwork();
  const rowOf = geneBasedRows(planted);
  const rows = range(planted.diseases.length).map((disease) => [...rowOf(disease)]);
  expect(
    relativeError(
      rows,
      rows.map((_, column) => rows.map((row) => row[column])),
    ),
  ).toBeLessThan(1e-7);
});

test("a supplied matrix takes the place of both kinds", () => {
  const supplied = { ...network, supplied: { diseases: Float32Array.from(range(16)) } };
  expect([...semanticRows(supplied)(1)]).toEqual([4, 5, 6, 7]);
  expect([...geneBasedRows(supplied)(1)]).toEqual([4, 5, 6, 7]);
  expect(usesGenes(supplied)).toBe(false);
});
