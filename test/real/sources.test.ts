import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DiseaseNames } from "../../shared/names/diseases.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { corpusFrom } from "../support/corpus.ts";
import { dataPath } from "../support/reference.ts";
import { corpusOf, joined, reportsOf } from "../support/sources.ts";

const file = (path) => readFileSync(dataPath(path));

const V3 = file("hmdd/v3.2-alldata.txt.gz");
const MIRBASE = {
  mirnaAliases: file("mirbase/aliases.txt"),
  mirnaLoci: file("mirbase/hsa.gff3"),
  mirnaMature: file("mirbase/mature.fa"),
};

const withMirbase = (associations, others = {}) => corpusOf({ associations, ...MIRBASE, ...others });
const recordCounts = ({ report }) => Object.fromEntries(report.summary.sources.map(({ file, read }) => [file, read]));
const countOf = (reasons, pattern) => reasons.find(({ reason }) => pattern.test(reason))?.count;

test("every record of every source of hmdd-3.2 is read", async () => {
  const corpus = await corpusFrom(dataPath("hmdd-3.2.json"));
  expect(recordCounts(corpus)).toEqual({
    "v3.2-alldata.txt.gz": 35_547,
    "desc2024.xml.gz": 30_764,
    "v3-disease-ids.tsv": 897,
    "HumanDO.obo": file("disease-ontology/HumanDO.obo")
      .toString()
      .match(/^\[Term\]/gm).length,
    "aliases.txt": 88_831,
    "hsa.gff3": 4801,
    "mature.fa": 48_885,
    "miFam.dat": file("mirbase/miFam.dat").toString().match(/^MI /gm).length,
    "v4.5-hsa_MTI.csv.gz": 39_110,
    "disgenet-v3-curated.txt.gz": 26_522,
    "humannet-v1.tsv.gz": 474_614,
  });
  const { network, familyReports, report } = corpus;
  expect(report.summary.sources[0].used).toBe(network.reports.pmid.length + familyReports.pmid.length);
  const mirna = (id) => network.mirnas.find((node) => node.id === id);
  expect(mirna("hsa-mir-17")).toMatchObject({
    families: mirna("hsa-mir-106b").families,
    clusters: mirna("hsa-mir-20a").clusters,
  });
  expect(mirna("hsa-mir-16").clusters).toHaveLength(2);
  expect(mirna("hsa-mir-21").targets.length).toBeGreaterThan(100);
  expect(network.diseases.find(({ name }) => name === "Breast Neoplasms").genes.length).toBeGreaterThan(100);
  expect(network.geneLinks.weight.every((weight) => weight >= 0 && weight <= 1)).toBe(true);
});

test("v3.2's workbook, text and causality table give the same pairs", async () => {
  const [text, workbook, causality] = await Promise.all(
    [V3, file("hmdd/v3.2-alldata.xlsx"), file("hmdd/v3.2-causality.csv")].map(
      async (content) => (await withMirbase(content)).network,
    ),
  );
  expect(pairsOf(text).count).toBeGreaterThan(15_000);
  expect(reportsOf(workbook)).toEqual(reportsOf(text));
  const known = new Set(reportsOf(text));
  expect(reportsOf(causality).filter((report) => known.has(report)).length / known.size).toBeGreaterThan(0.999);
});

test("a file in v4's layout unites with v3.2", async () => {
  const v4 = `\ufeff${joined([
    ["code", "PMID", "miRNA", "disease", "description"],
    ["other", 35000001, "hsa-miR-21", "Lung\u00a0Neoplasms", '"A new paper" on a known pair'],
    ["other", 35000002, "hsa-mir-6859-1\u00a0", "COVID-19", "A new miRNA and a new disease"],
    ["other", 35000003, "ebv-miR-BART7", "Nasopharyngeal Carcinoma", "A viral miRNA"],
    ["other", 15737576, "hsa-miR-15a", "Leukemia, Lymphocytic, Chronic, B-Cell", "Already in v3.2"],
  ])}`;
  const before = new Set(reportsOf((await withMirbase(V3)).network));
  const { network, report } = await withMirbase([V3, v4]);
  expect(reportsOf(network).filter((entry) => !before.has(entry))).toEqual([
    "LOCAL:19-covid hsa-mir-6859 35000002",
    "LOCAL:lung-neoplasm hsa-mir-21 35000001",
  ]);
  expect(network.reports.pmid).toHaveLength(before.size + 2);
  expect(report.summary.sources[1]).toMatchObject({
    read: 4,
    used: 2,
    merged: [{ count: 1 }],
    skipped: [{ examples: ["ebv-miR-BART7"] }],
  });
});

test.each([
  ["hmdd/v2.0-alldata.txt.gz", 10_381, 23_766_411],
  ["hmdd/v1.0-pairs.tsv", 1395, null],
])("%s has %i rows", async (path, rows, newestPmid) => {
  const { summary } = (await withMirbase(file(path))).report;
  expect(summary).toMatchObject({ rows, newestPmid });
  expect(summary.singleMirnaShare).toBeGreaterThan(0.9);
});

test("miR2Disease gives every row that starts with a miRNA, and reports the lines that spilled over", async () => {
  const content = file("other-databases/mir2disease-2009.txt");
  const { report } = await withMirbase(content, { diseaseOntology: file("mesh/desc2024.xml.gz") });
  const { read, skipped, remarks } = report.summary.sources[0];
  const starts = content.toString("latin1").match(/^hsa-/gm).length;
  const unnamed = skipped
    .filter(({ reason }) => /^no |not a miRNA/.test(reason))
    .reduce((sum, { count }) => sum + count, 0);
  expect(read - unnamed).toBeGreaterThanOrEqual(starts);
  expect(unnamed).toBeGreaterThan(100);
  expect(countOf(remarks, /could not be decoded/)).toBeGreaterThan(0);
  expect(report.names).toContainEqual(
    expect.objectContaining({ input: "hepatocellular carcinoma (HCC)", id: "MESH:D006528" }),
  );
});

test("MeSH's real layout is refused when cut off, and read once it is closed", async () => {
  const cut = file("mesh/desc2015-first-1000-lines.xml").toString();
  const associations = "miRNA,disease\nmiR-21,Calcimycin\n";
  await expect(corpusOf({ associations, diseaseOntology: cut })).rejects.toThrow("the XML is truncated");
  // Its first records are chemicals, so they are moved to the diseases' tree.
  const closed = `${cut.slice(0, cut.lastIndexOf("<DescriptorRecord "))}</DescriptorRecordSet>`.replaceAll(
    "<TreeNumber>D",
    "<TreeNumber>C",
  );
  const names = new DiseaseNames((await corpusOf({ associations, diseaseOntology: closed })).diseaseVocabulary);
  expect(names.resolve("A-23187")).toMatchObject({ id: "MESH:D000001", name: "Calcimycin" });
  expect(names.resolve("Anti-Bacterial Agents").status).toBe("unknown");
});

test("mtrees gives the hierarchy by heading", async () => {
  const { network } = await corpusOf({
    associations: "miRNA,disease\nmiR-21,Liver Neoplasms\n",
    diseaseOntology: file("mesh/mtrees2014.bin"),
  });
  expect(Object.values(network.diseases[0].ancestors).sort()).toEqual([1, 1, 2, 2, 3]);
});

test("miRTarBase 7.0's pairs are read", async () => {
  const { report, network } = await withMirbase(V3, { mirnaTargets: file("mirtarbase/v7.0-pairs.tsv.gz") });
  const { read, used } = report.summary.sources.at(-1);
  expect(read).toBe(380_627);
  expect(network.mirnas.reduce((sum, { targets }) => sum + targets.length, 0)).toBe(used);
  expect(used).toBeGreaterThan(100_000);
});

test("the SPM authors' matrices keep every node, and their similarity follows the names", async () => {
  const { network } = await corpusFrom(dataPath("spm-2018.json"));
  expect([network.mirnas.length, network.diseases.length, pairsOf(network).count]).toEqual([577, 336, 6313]);
  const [first, second] = ["ACTH-SecretingPituitaryAdenoma", "AIDSDementiaComplex"].map((given) =>
    network.diseases.findIndex(({ name }) => name === given),
  );
  expect(network.supplied.diseases[first * 336 + second]).toBeCloseTo(0.11001, 6);
});

test("the usual benchmark's pairs are read as numbers from 1, and a disease listed twice stays two nodes", async () => {
  const { network, report } = await corpusOf({
    "matrices.mirnas": file("hmdd2-benchmark/mirnas.txt"),
    "matrices.diseases": file("hmdd2-benchmark/diseases.txt"),
    "matrices.associations": file("hmdd2-benchmark/associations.txt"),
    "matrices.mirnaSimilarity": file("hmdd2-benchmark/mirna-similarity.txt"),
    "matrices.diseaseSimilarity": file("hmdd2-benchmark/disease-similarity.txt"),
  });
  expect([network.mirnas.length, network.diseases.length, pairsOf(network).count]).toEqual([495, 383, 5430]);
  expect(reportsOf(network)).toContain("LOCAL:abortion-habitual hsa-mir-125a 0");
  expect(countOf(report.summary.sources[1].remarks, /listed again/)).toBeGreaterThanOrEqual(3);
});
