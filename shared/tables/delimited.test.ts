import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { formatTable } from "./delimited.ts";

const cellAfter = (cell, format = "csv") =>
  Papa.parse(formatTable([["a", cell, "z"]], format), { delimiter: format === "csv" ? "," : "\t", newline: "\n" })
    .data[0][1];

test.each(["=1+1", "+SUM(A1)", "-2+3", "@cmd", "\t=1", " =1", "\n=1", "-1\n+cmd", "-e5"])("%j stays text", (cell) => {
  expect(cellAfter(cell)).toBe(`'${cell}`);
});

test.each(["-2.5", "+3", "-1e-30", "-.5", "-1,5", "-Inf", "-", "hsa-mir-21", "a=b"])("%j is left as it is", (cell) => {
  expect(cellAfter(cell)).toBe(cell);
});

test("any text stays in its cell", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1,;\t\n\r\"' =-é") });
  const property = fc.property(text, fc.constantFrom("csv", "tsv"), (cell, format) => {
    expect([cell, `'${cell}`]).toContain(cellAfter(cell, format));
    expect(cellAfter(cell, format)).not.toMatch(/^\s*[=@]/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
