import { expect, test } from "vitest";
import { networkOf } from "../../test/support/networks.ts";
import { contextFeatures } from "./context.ts";
import { creditsOf, recentCreditsOf } from "./papers.ts";

const featuresOf = (network, disease) => contextFeatures(network)(disease);

test("a paper's credit is shared among its reports, and a disease's undated rows are one paper", () => {
  const pairs = [
    [0, 0, 5],
    [0, 1, 5],
    [0, 2],
    [0, 3],
    [1, 0, 9],
    [1, 1],
  ];
  const { reports } = networkOf({ mirnas: 4, diseases: 2, pairs });
  expect([...creditsOf(reports)]).toEqual([0.5, 0.5, 0.5, 0.5, 1, 1]);
  const recent = recentCreditsOf(reports);
  expect(recent[4]).toBe(1);
  expect(recent[0]).toBeCloseTo(0.5 * Math.exp(-2 / 3));
});

test("evidence comes from diseases that share a heading or a word, and not from the disease itself", () => {
  const diseases = [
    { name: "Viral Hepatitis", ancestors: { liver: 1 } },
    { name: "Cirrhosis", ancestors: { liver: 1 } },
    { name: "Autoimmune hepatitis" },
    { name: "Asthma" },
  ];
  const network = networkOf({ mirnas: 4, diseases, pairs: diseases.map((_, node) => [node, node, node + 1]) });
  const { similarEvidence, similarExcess } = featuresOf(network, 0);
  expect(Array.from(similarEvidence, Math.sign)).toEqual([0, 1, 1, 0]);
  expect(Array.from(similarExcess, Math.sign)).toEqual([-1, 1, 1, -1]);
});

test("companions share a paper, a family or a cluster with a known miRNA", () => {
  const mirnas = [
    { families: ["a"], clusters: ["b"] },
    {},
    { families: ["a"] },
    { clusters: ["b"] },
    { clusters: ["a"] },
  ];
  const pairs = [
    [0, 0, 1],
    [1, 0, 2],
    [1, 1, 2],
    [1, 4, 3],
  ];
  const { companions } = featuresOf(networkOf({ mirnas, diseases: 2, pairs }), 0);
  expect([...companions.subarray(1)]).toEqual(
    [0.5 / 1.5, 1 / 2, 1 / 2, 0].map((share) => expect.closeTo(Math.sqrt(share), 6)),
  );
});
