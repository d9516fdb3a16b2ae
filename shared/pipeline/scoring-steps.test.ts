import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { syntheticNetwork } from "../../test/bench/synthetic-network.ts";
import { arbitraryNetwork, networkOf, pairList, plantedNetwork, range } from "../../test/support/networks.ts";
import { buildScores, evaluatedScores, QUICK_PARAMETERS, runFoldHere } from "../../test/support/scoring.ts";
import { DEFAULT_PARAMETERS } from "../dataset/parameters.ts";
import { evaluate } from "../evaluation/evaluate.ts";
import { mergeRow, SUBSETS, specificityOf } from "../merge/model.ts";
import { popularityRow } from "../methods/popularity.ts";
import { pairsOf } from "../network/pairs.ts";
import { MATRIX_AXES } from "../release/layout.ts";
import { Networks } from "./networks.ts";
import { scoringStages } from "./scoring-steps.ts";

const dated = syntheticNetwork({ mirnas: 120, diseases: 80, pairs: 1500, rows: 2200 });
const undated = networkOf({ mirnas: dated.mirnas, diseases: dated.diseases, pairs: pairList(dated) });
const built = await buildScores(dated);

async function queriesOf(network, { model, rows }) {
  const [midp, midpe, spm, context] = await Promise.all(["midp", "midpe", "spm", "context"].map(rows));
  return pairsOf(network).mirnasOf.map(({ length: seedCount }, disease) => ({
    disease,
    seedCount,
    scores: {
      midp: midp[disease],
      midpe: midpe[disease],
      spm: spm[disease],
      context: context[disease],
      popularity: popularityRow(model.mirnaDegrees, seedCount),
    },
  }));
}

async function expectSaneScores(network, release) {
  for (const name of Object.keys(MATRIX_AXES)) {
    expect((await release.rows(name)).every((row) => row.every(Number.isFinite))).toBe(true);
  }
  for (const { scores, ...rest } of await queriesOf(network, release)) {
    for (const names of Object.values(SUBSETS)) {
      const query = { ...rest, scores: Object.fromEntries(names.map((name) => [name, scores[name]])) };
      const merged = mergeRow(release.model, query);
      expect(merged.every((score) => score > 0 && score < 1)).toBe(true);
      expect(merged.every((score, mirna) => Number.isFinite(specificityOf(release.model, query, mirna, score)))).toBe(
        true,
      );
    }
  }
}

test("every SPM round is a step with a name of its own, and there are fewer than 60 steps", () => {
  const names = scoringStages({ parameters: DEFAULT_PARAMETERS }, new Networks()).flatMap((stage) =>
    stage.map(({ name }) => name),
  );
  expect(names.filter((name) => name.startsWith("SPM round"))).toHaveLength(30);
  expect(new Set(names).size).toBe(names.length);
  expect(names.length).toBeLessThan(60);
});

test("the bytes are the same when each stage runs backwards and twice", async () => {
  const again = await buildScores(dated, { arrange: (steps) => [...steps.toReversed(), ...steps] });
  const objects = await built.store.list("releases/");
  expect(objects).toHaveLength(Object.keys(MATRIX_AXES).length + 2);
  for (const { key } of objects) {
    expect(Buffer.compare(await again.store.read(key), await built.store.read(key)), key).toBe(0);
  }
});

test("a pair has one merged score in both directions", async () => {
  const byDisease = (await queriesOf(dated, built)).map((query) => mergeRow(built.model, query));
  const transposed = range(120).map((mirna) => Float32Array.from(byDisease, (row) => row[mirna]));
  expect(await built.rows("merged-by-mirna")).toEqual(transposed);
});

test("an evaluation scores a network exactly as its build does", async () => {
  const scores = await evaluatedScores(["midp", "midpe", "spm", "merged"], dated);
  for (const name of ["midp", "midpe", "spm"]) expect(scores[name]).toEqual(await built.rows(name));
  expect(scores.merged).toEqual((await queriesOf(dated, built)).map((query) => mergeRow(built.model, query)));
});

test("the track record is the backtest at its cut", async () => {
  const { cutPmid, laterPairs, merged, popularity } = built.trackRecord;
  const protocol = { name: "backtest", cutPmid };
  const options = { protocol, rankers: ["merged"], parameters: QUICK_PARAMETERS, seed: 1, runFold: runFoldHere };
  const { heldOutPairs, methods } = await evaluate(dated, options);
  expect(laterPairs).toBe(heldOutPairs);
  expect([popularity, merged]).toEqual(
    methods.map(({ map, pooledAp }) => ({ map: expect.closeTo(map.value, 12), pooledAp })),
  );
});

test("the release reports SPM's consistency by kind of link", () => {
  const { overall, associations, mirnaSimilarity, diseaseSimilarity } = built.consistency;
  expect(associations.removed).toBeGreaterThan(100);
  expect(associations.removed + mirnaSimilarity.removed + diseaseSimilarity.removed).toBe(overall.removed);
});

describe("what the weights are fitted on", () => {
  test("a dated release learns from its later papers", () => {
    expect(built.model.fittedOn).toBe("later papers");
  });

  test("an undated release learns from a random split and claims no track record", async () => {
    const release = await buildScores(undated);
    expect(release.model.fittedOn).toBe("random split");
    expect(release.trackRecord).toBeUndefined();
    await expectSaneScores(undated, release);
  });

  test("a user's undated rows count as known, and leave the fit alone", async () => {
    const { disease, mirna, pmid } = dated.reports;
    const reports = range(pmid.length).map((at) => [disease[at], mirna[at], pmid[at]]);
    const repeated = reports.filter((report, at) => at % 9 === 0 && report[2] <= built.trackRecord.cutPmid);
    const mixed = networkOf({
      mirnas: dated.mirnas,
      diseases: [...dated.diseases, { name: "Own" }],
      pairs: [...reports, ...repeated.map((report) => report.slice(0, 2)), [80, 5]],
      geneLinks: dated.geneLinks,
    });
    const release = await buildScores(mixed);
    expect(release.model.weights).toEqual(built.model.weights);
    expect(release.trackRecord.laterPairs).toBe(built.trackRecord.laterPairs);
    expect(release.model.mirnaDegrees[5]).toBe(built.model.mirnaDegrees[5] + 1);
    await expectSaneScores(mixed, release);
  });

  test("a single pair gets the default weights", async () => {
    const network = networkOf({ mirnas: 1, diseases: 1, pairs: [[0, 0, 7]] });
    const release = await buildScores(network);
    expect(release.model.fittedOn).toBe("nothing");
    await expectSaneScores(network, release);
  });
});

test("any small network, dated in part or not at all, gets finite scores from every subset", async () => {
  const withPairs = arbitraryNetwork.filter(({ reports }) => reports.pmid.length > 0);
  await fc.assert(
    fc.asyncProperty(withPairs, fc.infiniteStream(fc.nat(6)), async (shape, pmids) => {
      const network = {
        ...shape,
        reports: { ...shape.reports, pmid: shape.reports.pmid.map(() => pmids.next().value) },
      };
      await expectSaneScores(network, await buildScores(network));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("the merge puts a planted block's unknown pairs above the others", async () => {
  const network = plantedNetwork();
  const { merged } = await evaluatedScores(["merged"], network);
  const { mirnasOf } = pairsOf(network);
  const inBlock = merged.flatMap((row, disease) =>
    range(row.length)
      .filter((mirna) => !mirnasOf[disease].includes(mirna))
      .sort((a, b) => row[b] - row[a])
      .slice(0, 5)
      .map((mirna) => mirna % 3 === disease % 3),
  );
  expect(inBlock.filter(Boolean).length / inBlock.length).toBeGreaterThan(0.9);
});
