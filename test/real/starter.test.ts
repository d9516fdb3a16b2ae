import { beforeAll, expect, test } from "vitest";
import { DiseaseNames } from "../../shared/names/diseases.ts";
import { MirnaNames } from "../../shared/names/mirnas.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { corpusFrom } from "../support/corpus.ts";
import { dataPath } from "../support/reference.ts";

const pairIds = (network) =>
  pairsOf(network).mirnasOf.flatMap((mirnas, disease) =>
    mirnas.map((mirna) => `${network.diseases[disease].id} ${network.mirnas[mirna].id}`),
  );

let starter;
let hmdd;

beforeAll(async () => {
  starter = await corpusFrom("starter");
  hmdd = await corpusFrom(dataPath("hmdd-3.2-public.json"));
});

test("HMDD v3.2 has at least 90% of the starter's pairs, for the very same disease", () => {
  const published = new Set(pairIds(hmdd.network));
  const pairs = pairIds(starter.network);
  const confirmed = pairs.filter((pair) => published.has(pair)).length;
  console.log(`HMDD v3.2 confirms ${confirmed} of the starter's ${pairs.length} pairs`);
  expect(pairs.length).toBeGreaterThan(700);
  expect(confirmed / pairs.length).toBeGreaterThanOrEqual(0.9);
});

test("the starter's miRNAs are live in miRBase under the same ids", () => {
  const names = new MirnaNames(hmdd.mirnaVocabulary);
  for (const { id } of starter.network.mirnas) expect(names.resolve(id)).toMatchObject({ status: "matched", id });
});

test("the starter's diseases have MeSH's ids and headings, and lie under each other as in MeSH", () => {
  const [own, mesh] = [starter, hmdd].map(({ diseaseVocabulary }) => new DiseaseNames(diseaseVocabulary));
  const { ids, names } = starter.diseaseVocabulary.mesh;
  const diseases = ids.slice(0, names.length);
  const outline = ({ name, ancestors }) => ({ name, under: diseases.filter((id) => id in ancestors) });
  expect(diseases.map((id) => outline(own.node(id)))).toEqual(diseases.map((id) => outline(mesh.node(id))));
});
