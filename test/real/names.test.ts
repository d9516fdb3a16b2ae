import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ACRONYMS } from "../../shared/names/corrections.ts";
import { DiseaseNames } from "../../shared/names/diseases.ts";
import { MirnaNames } from "../../shared/names/mirnas.ts";
import { corpusFrom } from "../support/corpus.ts";
import { dataPath, expectedPath } from "../support/reference.ts";

const CASES = readFileSync(expectedPath("names.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));

describe.each(["hmdd-3.2.json", "hmdd-3.2-public.json"])("on %s", (manifest) => {
  let corpus;
  let names;

  beforeAll(async () => {
    corpus = await corpusFrom(dataPath(manifest));
    names = { mirna: new MirnaNames(corpus.mirnaVocabulary), disease: new DiseaseNames(corpus.diseaseVocabulary) };
  });

  test.each(CASES)("the %s %s is %s %s", (kind, input, status, expected) => {
    const resolution = names[kind].resolve(input);
    const offered = status === "unknown" && expected ? names[kind].suggest(input, 1) : (resolution.candidates ?? []);
    expect([resolution.status, resolution.id ?? offered.map(({ id }) => id).join(" ")]).toEqual([status, expected]);
  });

  test("at least 93% of the rows reach a MeSH disease, and 95% a single miRNA", () => {
    const { rows, meshShare, singleMirnaShare } = corpus.report.summary;
    console.log(manifest, { meshShare, singleMirnaShare });
    expect(rows).toBe(35_547);
    expect(meshShare).toBeGreaterThanOrEqual(0.93);
    expect(singleMirnaShare).toBeGreaterThanOrEqual(0.95);
  });

  test("a query for each name of the source finds what its rows were given", () => {
    const used = corpus.report.names.filter(
      ({ status, id }) => status === "matched" || (status === "local" && names.disease.node(id)),
    );
    expect(used.length).toBeGreaterThan(1800);
    expect(used.filter(({ kind, input, id }) => names[kind].resolve(input).id !== id)).toEqual([]);
  });

  test("every MeSH disease and every live miRNA resolves by its name and its id", () => {
    const { mesh } = corpus.diseaseVocabulary;
    expect(mesh.names).toHaveLength(5155);
    const diseases = mesh.names.flatMap((name, at) =>
      [name, mesh.ids[at]].map((input) => ["disease", input, mesh.ids[at]]),
    );
    const mirnas = corpus.mirnaVocabulary.ids.flatMap((id) =>
      names.mirna.details(id).accessions.map((input) => ["mirna", input, id]),
    );
    expect(mirnas.length).toBeGreaterThan(1900);
    expect([...diseases, ...mirnas].filter(([kind, input, id]) => names[kind].resolve(input).id !== id)).toEqual([]);
  });

  test("every mature name means a miRNA that lists it as a product, but for one that three share", () => {
    const mature = readFileSync(dataPath("mirbase/mature.fa"), "utf8").match(/(?<=^>)hsa-\S+/gm);
    const isListed = (name) =>
      names.mirna.details(names.mirna.resolve(name).id).products.some((product) => product.name === name);
    expect(mature.filter((name) => !isListed(name))).toEqual(["hsa-miR-517-5p"]);
    expect(names.mirna.resolve("hsa-miR-517-5p").candidates).toHaveLength(3);
  });

  test("every acronym of the corrections table points to MeSH's own headings", () => {
    const headings = new Set(corpus.diseaseVocabulary.mesh.names);
    expect(
      Object.values(ACRONYMS)
        .flat()
        .filter((name) => !headings.has(name)),
    ).toEqual([]);
  });

  test.each([
    ["Pleural Mesothelioma", "Mesothelioma, Malignant"],
    ["Recurrent Spontaneous Abortion", "Abortion, Habitual"],
    ["Carcinoma, Skin", "Skin Neoplasms"],
    ["Adenocarcinoma, Pancreatic Ductal", "Carcinoma, Pancreatic Ductal"],
    ["Human Immunodeficiency Virus Infection", "HIV Infections"],
    ["Liver Injury", "Liver Injury"],
  ])("%s is read as %s", (input, name) => expect(names.disease.resolve(input).name).toBe(name));

  test.each([
    ["Squamous Cell Carcinoma, Lung", "Lung Neoplasms", true],
    ["Squamous Cell Carcinoma, Tongue", "Tongue Neoplasms", true],
    ["Squamous Cell Carcinoma, Cerevial", "Uterine Cervical Neoplasms", true],
    ["Carcinoma, Thyroid, Medullary", "Thyroid Neoplasms", true],
    ["Carcinoma, Thyroid, Medullary", "Brain Neoplasms", false],
  ])("whether %s lies under %s is %s", (subtype, disease, expected) => {
    const { ancestors } = names.disease.node(names.disease.resolve(subtype).id);
    expect(names.disease.resolve(disease).id in ancestors).toBe(expected);
  });
});
