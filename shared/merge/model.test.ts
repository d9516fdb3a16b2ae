import { expect, test } from "vitest";
import { plantedNetwork, range } from "../../test/support/networks.ts";
import { buildScores, QUICK_PARAMETERS } from "../../test/support/scoring.ts";
import { kernels } from "../../test/support/workspace.ts";
import { LiveWalk } from "../methods/live-walk.ts";
import { popularityRow } from "../methods/popularity.ts";
import { pairsOf } from "../network/pairs.ts";
import { companionRows } from "./companions.ts";
import { mergeRow, mergeTerms, SUBSETS, specificityOf } from "./model.ts";

const network = plantedNetwork();
const { model, rows } = await buildScores(network);
const [midp, midpe, spm, context, misim] = await Promise.all(["midp", "midpe", "spm", "context", "misim"].map(rows));
const known = pairsOf(network).mirnasOf[0];
const mirnas = range(network.mirnas.length);
const popularity = popularityRow(model.mirnaDegrees, known.length);
const stored = { midp: midp[0], midpe: midpe[0], spm: spm[0], context: context[0], popularity };

const queryWith = (names) => ({
  disease: 0,
  seedCount: known.length,
  scores: Object.fromEntries(names.map((name) => [name, stored[name]])),
});
const logOdds = (score) => Math.log(score / (1 - score));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const orderOf = (scores, among = mirnas) => among.toSorted((a, b) => scores[b] - scores[a]);

test.each(Object.entries(SUBSETS))(
  "%s weighs only the scores that it has, and none against a miRNA",
  (name, scores) => {
    const { diseaseDegree: _, ...terms } = model.weights[name].terms;
    expect(SUBSETS.all.filter((score) => score in terms)).toEqual(scores.filter((score) => score !== "popularity"));
    expect(Object.values(terms).every((weight) => weight >= 0)).toBe(true);
  },
);

test("a set of scores without weights is refused, not padded", () => {
  expect(() => mergeRow(model, queryWith(["spm", "popularity"]))).toThrow(
    "no weights for these scores: spm,popularity",
  );
});

test("the terms add up to a miRNA's lead over the average one, largest first", () => {
  const query = queryWith(SUBSETS.withoutWalks);
  const odds = Array.from(mergeRow(model, query), logOdds);
  const mirna = mirnas.find((each) => !known.includes(each));
  const terms = mergeTerms(model, query, mirna).map((term) => term.logOdds);
  expect(terms.reduce((sum, term) => sum + term)).toBeCloseTo(odds[mirna] - mean(odds), 3);
  expect(terms).toEqual(terms.toSorted((a, b) => b - a));
});

test("specificity is higher inside the disease's block than outside it", () => {
  const query = queryWith(SUBSETS.all);
  const merged = mergeRow(model, query);
  const unknown = mirnas.filter((mirna) => !known.includes(mirna));
  const meanIn = (members) => mean(members.map((mirna) => specificityOf(model, query, mirna, merged[mirna])));
  expect(meanIn(unknown.filter((mirna) => mirna % 3 === 0))).toBeGreaterThan(0);
  expect(meanIn(unknown.filter((mirna) => mirna % 3 !== 0))).toBeLessThan(0);
});

test.each([
  ["absent", undefined],
  ["all zero", new Float32Array(mirnas.length)],
])("with no known miRNA and MIDPE %s, the order is popularity's and nothing is specific", (_, walk) => {
  const query = { seedCount: 0, scores: { midpe: walk, popularity } };
  const merged = mergeRow(model, query);
  expect(orderOf(merged)).toEqual(orderOf(popularity));
  expect(new Set(merged.map((score, mirna) => specificityOf(model, query, mirna, score)))).toEqual(new Set([0]));
});

test("seeds pull their own block to the top", async () => {
  const walk = await LiveWalk.create(kernels, mirnas.length, misim, QUICK_PARAMETERS);
  for (const block of range(3)) {
    const seeds = [block, block + 3, block + 6];
    const merged = mergeRow(model, { seedCount: seeds.length, scores: { midp: walk.scores(seeds), popularity } });
    const top = orderOf(merged, mirnas.slice(9)).slice(0, 10);
    expect(top.map((mirna) => mirna % 3)).toEqual(top.map(() => block));
  }
});

test("one seed lifts its family even where the disease's own miRNAs drown it in the walk", () => {
  const unknown = mirnas.filter((mirna) => !known.includes(mirna));
  const [seed, ...family] = unknown.filter((mirna) => network.mirnas[mirna].families[0] === "family 1");
  const query = queryWith(SUBSETS.seedsAndDisease);
  const meanPlace = (asked) => mean(family.map((mirna) => orderOf(mergeRow(model, asked), unknown).indexOf(mirna)));
  expect(meanPlace({ ...query, seedCompanions: companionRows(network)([seed]) })).toBeLessThan(meanPlace(query) - 10);
});
