import fc from "fast-check";
import { expect, test } from "vitest";
import { ranksAmong } from "./order.ts";

test("ranks are places in the sorted list, with ties in the order of names", () => {
  const row = fc.array(fc.record({ score: fc.integer({ min: -2, max: 3 }), role: fc.nat(2) }), { maxLength: 40 });
  fc.assert(
    fc.property(row, (entries) => {
      const scores = Float32Array.from(entries, ({ score }) => score);
      const members = [...entries.keys()].filter((mirna) => entries[mirna].role > 0);
      const wanted = members.filter((mirna) => entries[mirna].role === 2).reverse();
      const sorted = members.toSorted((a, b) => scores[b] - scores[a]);
      expect(ranksAmong(members, scores, wanted)).toEqual(wanted.map((mirna) => sorted.indexOf(mirna) + 1));
    }),
    { seed: 1, numRuns: 300 },
  );
});
