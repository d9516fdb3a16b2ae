import fc from "fast-check";
import { expect, test } from "vitest";
import { linkFrom } from "./link-template.ts";

const BASE = "https://host.example/genes/page";
const row = { mirna: "hsa-mir-21", disease: { id: "MESH:D002289", name: "Carcinoma, Non-Small-Cell Lung" } };

test("fields are filled in and encoded", () => {
  expect(linkFrom("https://db.example/{mirna}?d={disease}&id={diseaseId}", row, BASE)).toBe(
    "https://db.example/hsa-mir-21?d=Carcinoma%2C%20Non-Small-Cell%20Lung&id=MESH%3AD002289",
  );
});

test("a relative template follows the page's address", () => {
  expect(linkFrom("../mirna/{mirna}", row, BASE)).toBe("https://host.example/mirna/hsa-mir-21");
});

test("a name cannot add to the template's path or query", () => {
  const link = linkFrom("/m/{mirna}?a=1", { mirna: "x/../y?a=2#{disease}$&" }, BASE);
  expect(link).toBe("https://host.example/m/x%2F..%2Fy%3Fa%3D2%23%7Bdisease%7D%24%26?a=1");
});

test.each([
  "javascript:alert(1)",
  " JaVa\tScript:alert(1)",
  "data:text/html,x",
  "blob:https://a/b",
  "http://",
  "{mirna}:x",
])("the template %j gives no link", (template) => {
  expect(linkFrom(template, { mirna: "javascript" }, BASE)).toBeUndefined();
});

test("any template and name give an http(s) link or none", () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom("{mirna}", "javascript", ":", "//", "\n", "http"));
  fc.assert(
    fc.property(fc.array(piece), piece, (pieces, mirna) => {
      expect(linkFrom(pieces.join(""), { mirna }, BASE) ?? "https://").toMatch(/^https?:\/\//);
    }),
    { seed: 7 },
  );
});
