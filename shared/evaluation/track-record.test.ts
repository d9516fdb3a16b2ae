import { expect, test } from "vitest";
import { networkOf, range } from "../../test/support/networks.ts";
import { testWorkspace } from "../../test/support/workspace.ts";
import { splitByPmid } from "../merge/split.ts";
import { trackRecordLine } from "../merge/track-record.ts";
import { pairsOf } from "../network/pairs.ts";
import { measureTrackRecord } from "./track-record.ts";

const MIRNAS = 80;
const SUBTYPE = 12;
const between = (first, last) => range(last - first + 1).map((n) => first + n);

/**
 * Twelve diseases know miRNA 79, and later gain 10 to 14 and 55. A subtype of them all knows 0 to 9. One more disease
 * knows every miRNA. Merged scores fall with a miRNA's number, and specificity rises with it.
 */
function trackRecordOf(gaining = 12, nameOf = (mirna) => `hsa-mir-${100 + mirna}`) {
  const ancestors = Object.fromEntries(range(12).map((disease) => [`LOCAL:${disease}`, 1]));
  const network = networkOf({
    mirnas: range(MIRNAS).map((mirna) => ({ id: nameOf(mirna) })),
    diseases: [...range(12).map(() => ({})), { ancestors }, {}],
    pairs: [
      ...range(12).map((disease) => [disease, 79, 1]),
      ...range(10).map((mirna) => [SUBTYPE, mirna, 1]),
      ...range(MIRNAS).map((mirna) => [SUBTYPE + 1, mirna, 1]),
      ...range(gaining).flatMap((disease) => [...between(10, 14), 55].map((mirna) => [disease, mirna, 2])),
    ],
  });
  const split = splitByPmid(network, 1);
  const model = {
    mirnaDegrees: Uint32Array.from(pairsOf(split.training).diseasesOf, ({ length }) => length),
    mirnaAttention: Float32Array.from(range(MIRNAS), (mirna) => -mirna),
    fame: { intercept: 0, terms: { mirnaAttention: 1 } },
  };
  const merged = testWorkspace()
    .matrix(14, MIRNAS)
    .fillRows(() => range(MIRNAS).map((mirna) => 0.5 - mirna / 1000));
  return measureTrackRecord(split, 1, model, merged);
}

const hitsOf = (record, order) => record.lines[0].hits.map((hits) => Math.round((hits[order] * 14) / 12));

test("hits are counted in the list as users see it, without a subtype's miRNAs", () => {
  const record = trackRecordOf();
  expect(record.laterPairs).toBe(72);
  expect(hitsOf(record, "merged")).toEqual([5, 5, 6]);
});

test("specificity reorders only the best fifty", () => {
  expect(hitsOf(trackRecordOf(), "specificity")).toEqual([1, 1, 6]);
});

test("popularity's ties break by name", () => {
  expect(hitsOf(trackRecordOf(), "popularity")).toEqual([5, 5, 6]);
  const backwards = trackRecordOf(12, (mirna) => `hsa-mir-${900 - mirna}`);
  expect(hitsOf(backwards, "popularity")).toEqual([0, 0, 1]);
});

test("ranges with few diseases share a line, which counts those without a later report too", () => {
  const record = trackRecordOf();
  expect(record.lines).toMatchObject([{ minKnown: 1, maxKnown: MIRNAS, diseases: 14 }]);
  expect(trackRecordLine(record, 40)).toBe(record.lines[0]);
  expect(trackRecordLine(record, 0)).toBeUndefined();
});

test("too few diseases with later pairs give no record", () => {
  expect(trackRecordOf(9)).toBeUndefined();
});
