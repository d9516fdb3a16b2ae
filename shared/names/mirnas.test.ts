import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpusOf, joined } from "../../test/support/sources.ts";
import { MIRBASE } from "../../test/support/vocabularies.ts";
import { MirnaNames } from "./mirnas.ts";

const OWN = ["miR-21-5p", "hsa-mir-125b-2", "miR-34a", "miR-34b", "miR-34", "miR-17", "miR-92a"];
const associations = joined([...OWN.map((name) => [name, "asthma"]), ["miR-17", "gout"]]);
const namesWith = async (sources) => new MirnaNames((await corpusOf({ associations, ...sources })).mirnaVocabulary);

const names = await namesWith(MIRBASE);

function meaning(resolver, input) {
  const resolution = resolver.resolve(input);
  return (resolution.id ?? resolution.candidates?.map(({ id }) => id).join(" ") ?? resolution.status).replaceAll(
    "hsa-",
    "",
  );
}

test.each([
  ...["hsa-miR-21-5p", "miR21", "MIR21", "microRNA-21", "miRNA 21", "has-miR-21", "hsa.miR.21.5p", "hsa_mir_21"],
  ...[
    "miR‑21",
    "miR–21",
    " miR-21\u00a0",
    "miR-21*",
    "pre-miR-21",
    "hsa-miR-21_st",
    "miR-21-5p/3p",
    "MI0000077",
    "mimat0000076",
  ],
])("%s is miR-21", (input) => expect(meaning(names, input)).toBe("mir-21"));

test.each([
  ["a listed copy is merged", "hsa-mir-125b-2", "mir-125b"],
  ["a gene symbol's copy is merged", "MIRLET7A1", "let-7a"],
  ["an unlisted copy is not guessed", "miR-21-1", "unknown"],
  ["an arm that miRBase lacks is ignored", "miR-155-3p", "mir-155"],
  ["an alias comes before the copy number", "hsa-mir-365-2", "mir-365b"],
  ["a current name comes before an alias", "hsa-miR-451a", "mir-451a"],
  ["a stem with one old sibling was renamed", "miR-451-5p", "mir-451a"],
  ["a stem with two old siblings is a family, despite its alias", "miR-34", "mir-34a mir-34b"],
  ["a family stays one with an arm", "miR-34-5p", "mir-34a mir-34b"],
  ["a cluster runs from one end to the other", "miR-17~92 cluster", "mir-17 mir-18a mir-92a"],
  ["a slash names only its parts", "miR-17-5p/92a-3p", "mir-17 mir-92a"],
  ["letters after a slash are siblings", "miR-34a/b", "mir-34a mir-34b"],
  ["a family named after one member is not that member", "miR-17 family", "unknown"],
  ["a mature sequence alone makes a miRNA live", "hsa-miR-1973", "mir-1973"],
  ["a name that only the aliases have is withdrawn", "hsa-miR-720", "withdrawn"],
  ["so is its accession", "MI0006654", "withdrawn"],
  ["another species is never taken for human", "mmu-miR-21", "unknown"],
  ["a host gene is no miRNA", "MIR17HG", "unknown"],
  ["an inhibitor is no miRNA", "anti-miR-21", "unknown"],
])("%s", (_, input, expected) => expect(meaning(names, input)).toBe(expected));

describe.each([
  ["no miRBase", {}],
  ["the loci alone", { mirnaLoci: MIRBASE.mirnaLoci }],
  ["the mature sequences alone", { mirnaMature: MIRBASE.mirnaMature }],
])("with %s", (_, sources) => {
  test("arms and copies are merged, and families and clusters stay ambiguous", async () => {
    const few = await namesWith(sources);
    expect(["MIR21", "mir-125b-1", "miR-34", "miR-17/92a", "rno-miR-21"].map((input) => meaning(few, input))).toEqual([
      "mir-21",
      "mir-125b",
      "mir-34a mir-34b",
      "mir-17 mir-92a",
      "unknown",
    ]);
  });
});

test("without miRBase, a much used name is no family of its rare misspellings", async () => {
  const rows = ["miR-21", "miR-21", "miR-21", "miR-21a", "miR-21b"].map((name) => [name, "asthma"]);
  expect(meaning(await namesWith({ associations: joined(rows) }), "miR-21")).toBe("mir-21");
});

test("without aliases, the accessions still tell a renamed miRNA from a family", async () => {
  const few = await namesWith({ mirnaLoci: MIRBASE.mirnaLoci });
  expect(["miR-451", "miR-365"].map((input) => meaning(few, input))).toEqual(["mir-451a", "mir-365a mir-365b"]);
});

test("with the aliases alone, each entry's newest name is live", async () => {
  const few = await namesWith({ mirnaAliases: MIRBASE.mirnaAliases });
  expect(["miR-21*", "mir-365-2"].map((input) => meaning(few, input))).toEqual(["mir-21", "mir-365b"]);
});

test("details give every copy's accession and every product", () => {
  expect(names.details("hsa-mir-125b")).toEqual({
    accessions: ["MI0000446", "MI0000470"],
    products: [
      { name: "hsa-miR-125b-2-3p", accession: "MIMAT0004603" },
      { name: "hsa-miR-125b-5p", accession: "MIMAT0000423" },
    ],
  });
  expect(names.details("hsa-mir-1973").accessions).toEqual(["MI0009983"]);
});

test.each(["mmu-miR-21-5p", "miR-21-1", "21", "miR-211"])("%s is offered miR-21, but is not taken for it", (input) => {
  expect(names.resolve(input).status).toBe("unknown");
  expect(names.suggest(input, 3)[0].id).toBe("hsa-mir-21");
});

test("completions put the exact name first, then the best studied", () => {
  const ids = (query) => names.search(query, 3).map(({ id }) => id);
  expect(ids("mir-1")).toEqual(["hsa-mir-17", "hsa-mir-125b", "hsa-mir-155"]);
  expect(ids("34b")).toEqual(["hsa-mir-34b"]);
  expect(ids("lung")).toEqual([]);
  expect(names.search("miR-21-5", 3)).toEqual([{ id: "hsa-mir-21", name: "hsa-mir-21", term: "hsa-miR-21-5p" }]);
});

test("any text gets an answer, and whatever is offered resolves to itself", () => {
  const token = fc.oneof(
    fc.constantFrom("hsa", "mir", "let", "-", "/", "21", "34", "a", "5p", "*", "__proto__"),
    fc.string({ unit: "binary" }),
  );
  const property = fc.property(fc.array(token), fc.constantFrom(1, 1, 200), (tokens, times) => {
    const input = tokens.join("").repeat(times);
    const resolution = names.resolve(input);
    const offered = [...(resolution.candidates ?? []), ...names.suggest(input, 3), ...names.search(input, 3)];
    for (const { id } of offered) expect(names.resolve(id)).toMatchObject({ status: "matched", id });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
