import fc from "fast-check";
import { expect, test } from "vitest";
import { corpusOf, joined } from "../../test/support/sources.ts";
import { MESH_TREES, VOCABULARIES } from "../../test/support/vocabularies.ts";
import { DiseaseNames } from "./diseases.ts";

async function namesOf(diseases, sources = VOCABULARIES) {
  const associations = joined([["miRNA", "disease"], ...diseases.map((disease) => ["miR-21", disease])]);
  return new DiseaseNames((await corpusOf({ associations, ...sources })).diseaseVocabulary);
}

const names = await namesOf(["lung cancer", "Viral Myocarditis"]);

test.each([
  ["LUNG  cancer", "Lung Neoplasms", "MeSH term"],
  ["Alzheimer’s disease", "Alzheimer Disease", "MeSH term"],
  ["Sjögren syndrome", "Sjogren's Syndrome", "MeSH term"],
  ["hepatocellular carcinoma", "Carcinoma, Hepatocellular", "reordered MeSH term"],
  ["nonsmall cell lung carcinoma", "Carcinoma, Non-Small-Cell Lung", "reordered MeSH term"],
  ["breast tumours", "Breast Neoplasms", "spelling"],
  ["anaemia", "Anemia", "spelling"],
  ["lung cancer (lung neoplasms)", "Lung Neoplasms", "spelling"],
  ["cancer of the lung", "Lung Neoplasms", "spelling"],
  ["type II diabetes", "Diabetes Mellitus, Type 2", "spelling"],
  ["Alzheimer", "Alzheimer Disease", "spelling"],
  ["Hepatitis C Virus Infection", "Hepatitis C", "spelling"],
  ["Neoplasms [unspecific]", "Neoplasms", "spelling"],
  ["hepatocellular carcinoma (HCC)", "Carcinoma, Hepatocellular", "spelling"],
  ["Weak Heart", "Heart Failure", "cross-reference"],
  ["spastic colon", "Irritable Bowel Syndrome", "cross-reference"],
  ["doid:10652", "Alzheimer Disease", "cross-reference"],
  ["Heart Failure", "Heart Failure", "MeSH term"],
  ["pancreatic ductal adenocarcinoma", "Carcinoma, Pancreatic Ductal", "adenocarcinoma as carcinoma"],
  ["Carcinoma, Colon", "Colonic Neoplasms", "carcinoma as neoplasms"],
  ["tongue cancer", "Tongue Neoplasms", "cancer as neoplasms"],
  ["IBD", "Inflammatory Bowel Diseases", "acronym"],
  ["Carcinoma, Tounge", "Tongue Neoplasms", "correction"],
  ["D003866", "Depressive Disorder", "id"],
  ["mesh:d008175", "Lung Neoplasms", "id"],
  ["LOCAL:myocarditis-viral", "Viral Myocarditis", "id"],
  ["myocarditis, viral", "Viral Myocarditis", "reordered local name"],
])("%s is %s, by %s", (input, name, via) => {
  expect(names.resolve(input)).toMatchObject({ status: "matched", name, via });
});

test.each([
  ["lung cancr", "a typo"],
  ["lung", "an organ"],
  ["Aspirin", "no disease"],
  ["D001241", "the id of no disease"],
  ["lung cancer (NSCLC)", "narrowed by its bracket"],
  ["dementia", "only a broader synonym"],
  ["DAT", "a source's acronym"],
  ["forgotten illness", "obsolete"],
  ["Squamous Cell Carcinoma, Tongue", "sent by a source to a heading without its site"],
  ["Related", "the name of a record that another refers to"],
])("%s is unknown, being %s", (input) => expect(names.resolve(input)).toEqual({ status: "unknown" }));

test("a name with several meanings is ambiguous", () => {
  const candidates = (input) => names.resolve(input).candidates.map(({ name }) => name);
  expect(candidates("MS")).toEqual(["Multiple Sclerosis", "Metabolic Syndrome"]);
  expect(candidates("enterocolitis of doubt")).toEqual(["Inflammatory Bowel Diseases", "Irritable Bowel Syndrome"]);
  expect(names.resolve("AD").status).not.toBe("matched");
});

test("a near miss and a source's acronym are suggested", () => {
  expect(names.suggest("lung cancr", 3)[0].name).toBe("Lung Neoplasms");
  expect(names.suggest("DAT", 3)[0].name).toBe("Alzheimer Disease");
  expect(names.suggest("zebra", 3)).toEqual([]);
});

test("completions start any word, name the synonym, and favour diseases with pairs", () => {
  expect(names.search("lu", 1)).toEqual([{ id: "MESH:D008175", name: "Lung Neoplasms", term: "Lung Cancer" }]);
  expect(names.search("carc hepa", 5).map(({ name }) => name)).toEqual(["Carcinoma, Hepatocellular"]);
  expect(names.search("NSCLC", 5)[0].id).toBe("MESH:D002289");
});

test("ancestors are at their fewest levels, also outside the disease trees and where the source lacks them", () => {
  expect(names.node("MESH:D002289").ancestors).toEqual({
    "MESH:D008175": 1,
    "MESH:D008171": 2,
    "MESH:C04.588": 2,
    "MESH:D009369": 3,
  });
  expect(names.node("MESH:D003866").ancestors["MESH:D001519"]).toBe(1);
  expect(names.node("MESH:D001519")).toBeUndefined();
});

test.each([
  ["Acute Heart Failure", ["Heart Failure"]],
  ["Carcinoma, Hepatocellular, HBV-Related", ["Carcinoma, Hepatocellular"]],
  ["Early-Stage Non-Small-Cell Lung Carcinoma", ["Carcinoma, Non-Small-Cell Lung"]],
  ["Squamous Cell Carcinoma, Tongue", ["Carcinoma, Squamous Cell", "Tongue Neoplasms"]],
  ["Squamous Cell Carcinoma, Tongue or Lung", ["Carcinoma, Squamous Cell"]],
  ["Lung Metastatic Adenocarcinoma", ["Adenocarcinoma"]],
  ["Breast Cancer Fatigue", []],
  ["Fatigue in Breast Cancer", []],
  ["Fatigue without Anemia", []],
  ["Non-Anemia", []],
  ["Pre-Cancer", []],
])("the local disease %s lies directly under %j", async (input, parents) => {
  const own = await namesOf([input]);
  const { id, ancestors } = own.node(own.resolve(input).id);
  expect(id).toMatch(/^LOCAL:/);
  expect(
    Object.keys(ancestors)
      .filter((parent) => ancestors[parent] === 1)
      .map((parent) => own.node(parent).name)
      .sort(),
  ).toEqual(parents);
});

test("without MeSH, spellings of a name share an id and the same rules find it", async () => {
  const own = await namesOf(
    ["Lung Neoplasms", "Anaemia, Acute", "acute anemias", "Alzheimer's disease", "Glioblastoma"],
    {},
  );
  const ids = ["lung cancer", "acute anemia", "Alzheimer", "GBM"].map((input) => own.resolve(input).id);
  expect(ids).toEqual(["LOCAL:lung-neoplasm", "LOCAL:acute-anemia", "LOCAL:alzheimer-disease", "LOCAL:glioblastoma"]);
});

test("names that differ only by a sign or a script stay apart", async () => {
  const inputs = ["ER- HER2+ breast cancer", "ER+ HER2- breast cancer", "肺癌", "肝癌"];
  const own = await namesOf(inputs);
  expect(new Set(inputs.map((input) => own.resolve(input).id)).size).toBe(4);
});

test("with mtrees, a heading's first tree number is its id", async () => {
  const trees = await namesOf(["NSCLC"], { diseaseOntology: MESH_TREES });
  expect(trees.resolve("NSCLC").id).toBe("MESH:C04.588.520.249");
  expect(trees.resolve("MESH:C04.588.520").name).toBe("Lung Neoplasms");
  expect(trees.node("MESH:C04.588.520.249").ancestors["MESH:C04.588.520"]).toBe(1);
});

const token = fc.oneof(
  fc.constantFrom("lung", "cancer", "non", "of", "disease", " ", ",", "(", ")", "AD", "LOCAL:", "constructor"),
  fc.string({ unit: "binary" }),
);

test("any text gets an answer, and whatever is offered resolves to itself", () => {
  const property = fc.property(fc.array(token), fc.constantFrom(1, 1, 200), (tokens, times) => {
    const input = tokens.join("").repeat(times);
    const offered = [...(names.resolve(input).candidates ?? []), ...names.suggest(input, 3), ...names.search(input, 3)];
    for (const { id } of offered) expect(names.resolve(id)).toMatchObject({ status: "matched", id });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a query finds each disease under the name and the id that its rows were given", async () => {
  const name = fc
    .array(token, { minLength: 1, maxLength: 4 })
    .map((tokens) => tokens.join(" ").replace(/["\s\0\uFFFD]+/g, " "));
  const rows = fc.sample(name, { seed: 1, numRuns: 1000 }).map((disease) => ["miR-21", disease]);
  const { report, diseaseVocabulary } = await corpusOf({
    associations: joined([["miRNA", "disease"], ...rows]),
    ...VOCABULARIES,
  });
  const own = new DiseaseNames(diseaseVocabulary);
  const used = report.names.filter(({ kind, id }) => kind === "disease" && id);
  expect(used.length).toBeGreaterThan(500);
  for (const { input, id } of used) expect([input, own.resolve(input).id, own.resolve(id).id]).toEqual([input, id, id]);
});
