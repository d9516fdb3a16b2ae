import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { corpusOf, joined, reportsOf } from "../../test/support/sources.ts";
import { MESH_XML, VOCABULARIES } from "../../test/support/vocabularies.ts";
import { InputError } from "../errors.ts";
import { DiseaseNames } from "../names/diseases.ts";
import { familyReportsOf } from "./family-reports.ts";
import { nameTable, readingSummarySchema } from "./report.ts";

const HEADER = ["miRNA", "disease", "PMID"];
const FIRST = joined([
  HEADER,
  ["hsa-mir-125b-1", "lung cancer", "300"],
  ["hsa-mir-125b-2", "Lung Neoplasms", "300"],
  ["miR-21-5p", "lung cancer", "10000; 40000"],
  ["miR-17", "Viral Myocarditis", "doi:10.1/x"],
  ["miR-34", "lung cancer", "200"],
  ["miR-17-92", "Rare Fever", "50000"],
  ["miR-720", "Anemia", "100"],
  ["mmu-miR-21", "Anemia", "100"],
  ["miR-155", "", "100"],
]);
const SECOND = "disease,miRNA,PMID\nlung cancer,MIR21,10000\nbreast cancer,miR-18a,60000\n";
const SOURCES = { associations: [FIRST, SECOND], ...VOCABULARIES };

const counts = (reasons) => Object.fromEntries(reasons.map(({ reason, count }) => [reason, count]));
const reportFor = ({ report }, role) => report.summary.sources.find((source) => source.role === role);

describe("association files", async () => {
  const corpus = await corpusOf(SOURCES);

  test("are united into one report per disease, miRNA and PMID, in the order of the ids", () => {
    expect(reportsOf(corpus.network)).toEqual([
      "LOCAL:myocarditis-viral hsa-mir-17 0",
      "MESH:D001943 hsa-mir-18a 60000",
      "MESH:D008175 hsa-mir-125b 300",
      "MESH:D008175 hsa-mir-21 10000",
      "MESH:D008175 hsa-mir-21 40000",
    ]);
    expect(corpus.network.mirnas.map(({ id }) => id)).toEqual([
      "hsa-mir-125b",
      "hsa-mir-17",
      "hsa-mir-18a",
      "hsa-mir-21",
    ]);
    expect(corpus.network.diseases).toHaveLength(3);
  });

  test("keep families and clusters as evidence, also for a disease without pairs", () => {
    const { familyReports, diseaseVocabulary } = corpus;
    const { id } = new DiseaseNames(diseaseVocabulary).resolve("rare fever");
    expect(familyReportsOf(familyReports, "MESH:D008175")).toEqual([
      { name: "miR-34", candidates: ["hsa-mir-34a", "hsa-mir-34b"], pmid: 200 },
    ]);
    expect(familyReportsOf(familyReports, id)).toMatchObject([{ name: "miR-17-92", pmid: 50000 }]);
    expect(familyReportsOf(familyReports, "MESH:D001943")).toEqual([]);
  });

  test("have every row accounted for", () => {
    const [first, second] = readingSummarySchema.parse(corpus.report.summary).sources;
    expect(first).toMatchObject({ read: 9, used: 5, merged: [{ count: 1, examples: ["line 3"] }] });
    expect(counts(first.skipped)).toEqual({
      "a miRNA of another species": 1,
      "no disease": 1,
      "the miRNA was withdrawn from miRBase": 1,
    });
    expect(first.remarks).toContainEqual({
      reason: "the PMID cannot be read, so kept without one",
      count: 1,
      examples: ["line 5: doi:10.1/x"],
    });
    expect(second).toMatchObject({ read: 2, used: 1, merged: [{ examples: ["line 2"] }] });
    expect(corpus.report.summary).toMatchObject({
      rows: 10,
      meshShare: 0.8,
      singleMirnaShare: 0.6,
      familyReports: 2,
      newestPmid: 60000,
    });
  });

  test("have every name and every conflict in the table", () => {
    const table = nameTable(corpus.report);
    expect(table[1]).toEqual(["disease", "lung cancer", "4", "matched", "MESH:D008175", "Lung Neoplasms", "MeSH term"]);
    expect(table.filter(([kind]) => kind === "mirna")).toHaveLength(10);
    expect(corpus.report.conflicts).toEqual(
      [
        { name: "Heart Failure", claimed: ["MESH:D006331"], outcome: "MESH:D006333" },
        { name: "IBD", claimed: ["MESH:D043183"], outcome: "MESH:D015212" },
        { name: "Squamous Cell Carcinoma, Tongue", claimed: ["MESH:D002294"], outcome: "none" },
        { name: "DOID:1", claimed: ["MESH:D043183", "MESH:D015212"], outcome: "ambiguous" },
        { name: "enterocolitis of doubt", claimed: ["MESH:D043183", "MESH:D015212"], outcome: "ambiguous" },
      ].sort((a, b) => (a.name < b.name ? -1 : 1)),
    );
  });

  test("leave no trace of later or undated rows when a PMID limit is set", async () => {
    const { network, familyReports, diseaseVocabulary, report } = await corpusOf(SOURCES, { untilPmid: 10000 });
    expect(reportsOf(network)).toEqual(["MESH:D008175 hsa-mir-125b 300", "MESH:D008175 hsa-mir-21 10000"]);
    expect([
      network.mirnas.length,
      network.diseases.length,
      familyReports.pmid.length,
      diseaseVocabulary.local.length,
    ]).toEqual([2, 1, 1, 0]);
    expect(counts(report.summary.sources[0].skipped)).toMatchObject({
      "published after PMID 10000": 1,
      "no PMID to hold against the limit": 1,
    });
  });

  test("give the same network in any order of their rows", async () => {
    const rows = Array.from({ length: 20_000 }, (_, at) => [
      `miR-${at % 97}`,
      `disease ${at % 89}`,
      1 + ((at * 7919) % 200_003),
    ]);
    const [forwards, backwards] = await Promise.all(
      [rows, rows.toReversed()].map((some) => corpusOf({ associations: joined([HEADER, ...some]) })),
    );
    expect(backwards.network).toEqual(forwards.network);
    const { disease, mirna, pmid } = forwards.network.reports;
    const keys = Array.from(pmid, (_, at) => (disease[at] * 100 + mirna[at]) * 1e6 + pmid[at]);
    expect(keys).toEqual([...new Set(keys)].sort((a, b) => a - b));
    expect(keys).toHaveLength(rows.length);
  });
});

describe("annotations", () => {
  const diseaseGenes = joined([
    ["geneId", "geneSymbol", "diseaseName"],
    [7157, "TP53", "Lung Neoplasms"],
    [1956, "EGFR", "lung cancer"],
    [7157, "TP53", "Breast Neoplasms"],
    [672, "BRCA1", "Breast Neoplasms"],
    [351, "APP", "Alzheimer Disease"],
  ]);

  test("give miRNAs their families, clusters and functional human targets", async () => {
    const mirnaTargets = joined([
      ["miRNA", "Target Gene", "Species (Target Gene)", "Support Type"],
      ["hsa-miR-21-5p", "PTEN", "Homo sapiens", "Functional MTI"],
      ["hsa-miR-21-3p", "pten", "Homo sapiens", "Functional MTI (Weak)"],
      ["hsa-miR-21-5p", "BCL2", "Homo sapiens", "Functional MTI"],
      ["hsa-miR-17-5p", "PTEN", "Homo sapiens", "Functional MTI"],
      ["hsa-miR-17-5p", "MYC", "Homo sapiens", "Non-Functional MTI"],
      ["hsa-miR-17-5p", "E2f1", "Mus musculus", "Functional MTI"],
    ]);
    const corpus = await corpusOf({ ...SOURCES, mirnaTargets });
    const [, mir17, mir18a, mir21] = corpus.network.mirnas;
    expect(mir17).toMatchObject({ families: ["mir-17"], clusters: mir18a.clusters, targets: [1] });
    expect(mir18a.clusters).toHaveLength(1);
    expect(mir21).toMatchObject({ families: [], clusters: [], targets: [0, 1] });
    expect(reportFor(corpus, "mirnaTargets")).toMatchObject({ read: 6, used: 3 });
  });

  test.each([
    ["symbols and weights", "v1\tv2\tweight\nTP53\tBRCA1\t0.25\nBRCA1\tTP53\t1\nEGFR\tTP53\t0.5\nAPP\tTP53\t0.1\n"],
    [
      "HumanNet's join file",
      joined(
        [
          [672, 7157, 5],
          [1956, 7157, 3],
          [351, 7157, 1],
        ].map(([a, b, score]) => [a, b, ...Array(21).fill("NA"), score]),
      ),
    ],
  ])("give diseases their genes, and those their links from %s", async (_, geneNetwork) => {
    const { network } = await corpusOf({ ...SOURCES, diseaseGenes, geneNetwork });
    expect(network.diseases.map(({ genes }) => genes)).toEqual([[], [0, 2], [1, 2]]);
    expect(Object.values(network.geneLinks).map((numbers) => [...numbers])).toEqual([
      [0, 1, 2, 4],
      [2, 2, 0, 1],
      [1, 0.5, 1, 0.5],
    ]);
  });
});

describe("ready-made matrices", () => {
  const NAMES = {
    "matrices.mirnas": "1\tmir-b\n2\thsa-let-7a-1\n3\tmir-unpaired\n",
    "matrices.diseases": "LungNeoplasms\nAsthma\nAsthma\nGout\n",
  };

  test.each([
    ["a matrix", "1,0,0,0\n0,0,1,0\n0,0,0,0\n"],
    ["a transposed matrix", "1 0 0\n0 0 0\n0 1 0\n0 0 0\n"],
    ["numbers from 1", "1\t1\r\n2\t3\r\n"],
  ])("take their names as given, and their pairs from %s", async (_, pairs) => {
    const similarity = "1,0.25,0\n0.75,1,0.125\n0,0.125,1\n";
    const { network, diseaseVocabulary } = await corpusOf({
      ...NAMES,
      "matrices.associations": pairs,
      "matrices.mirnaSimilarity": similarity,
    });
    expect(network.mirnas.map(({ id }) => id)).toEqual(["hsa-let-7a-1", "mir-b", "mir-unpaired"]);
    expect(reportsOf(network)).toEqual(["LOCAL:asthma~2 hsa-let-7a-1 0", "LOCAL:lungneoplasm mir-b 0"]);
    expect([...network.supplied.mirnas]).toEqual([1, 0.5, 0.125, 0.5, 1, 0, 0.125, 0, 1]);
    expect(new DiseaseNames(diseaseVocabulary).resolve("lung cancer").name).toBe("LungNeoplasms");
  });

  test.each([
    ["1,0,0,0\n0,0,1,0\n", "the matrix has 2 rows, but there are 3 names"],
    ["1,0,0,0\n0,2,1,0\n0,0,0,0\n", "line 2: expected 3 rows of 4 zeros and ones"],
    ["0\t1\n", "line 1: expected a miRNA from 1 to 3"],
    ["a,b,c,d\n", 'line 1: cell 1 is "a"'],
    ["0,0,0,0\n0,0,0,0\n0,0,0,0\n", "has no records"],
  ])("are refused where they do not fit their names (%#)", async (pairs, message) => {
    await expect(corpusOf({ ...NAMES, "matrices.associations": pairs })).rejects.toThrow(message);
  });
});

test.each([
  [
    { associations: "miRNA,disease\nmmu-miR-21,gout\n" },
    {},
    "No row gives a usable pair. associations-0: 1 × a miRNA of another species (mmu-miR-21)",
  ],
  [{ associations: "miRNA,disease\nmiR-21,gout\n" }, { untilPmid: 5 }, "1 × no PMID to hold against the limit"],
  [{ associations: [FIRST, "miRNA,disease\n"] }, {}, "associations-1: the file has no records"],
  [{ ...SOURCES, diseaseOntology: MESH_XML.slice(0, -30) }, {}, "the XML is truncated"],
  [{ ...SOURCES, diseaseOntology: "<Error><Code>NoSuchKey</Code></Error>" }, {}, "not MeSH's descriptor file"],
  [{ ...SOURCES, mirnaLoci: VOCABULARIES.mirnaMature }, {}, "is no line of miRBase's GFF3"],
  [
    { ...SOURCES, diseaseGenes: "disease,score\ngout,1\n" },
    {},
    'expected a header with a "disease" and a "gene" column',
  ],
])("a dataset that cannot be used says why (%#)", async (sources, options, message) => {
  await expect(corpusOf(sources, options)).rejects.toThrow(message);
});

test("a dataset is refused at the row that passes the node limit", async () => {
  const rows = Array.from({ length: 12_000 }, (_, at) => ["miR-21", `disease ${at}`, ""]);
  await expect(corpusOf({ associations: joined([HEADER, ...rows]) })).rejects.toThrow(
    "line 10001: the dataset is over the limit of 10,000 miRNAs and diseases",
  );
});

const SMALL = {
  ...SOURCES,
  associations: FIRST,
  diseaseNames: VOCABULARIES.diseaseNames[1],
  mirnaTargets: "miRNA,gene\nmiR-21,PTEN\n",
  diseaseGenes: "disease,gene\nlung cancer,TP53\nlung cancer,EGFR\n",
  geneNetwork: "TP53\tEGFR\t2\n",
};
const MATRICES = {
  "matrices.mirnas": "a\nb\n",
  "matrices.diseases": "c\nd\ne\n",
  "matrices.associations": "1,0,0\n0,1,1\n",
  "matrices.mirnaSimilarity": "1,0\n0,1\n",
};

test.each([SMALL, MATRICES].flatMap((sources) => Object.keys(sources).map((role) => [role, sources])))(
  "any text spliced into %s gives a corpus or a one-line InputError",
  async (role, sources) => {
    const text = fc
      .array(fc.oneof(fc.constantFrom(...'\t\n,;"<>&#0'), fc.string({ unit: "binary" })))
      .map((parts) => parts.join(""));
    const property = fc.asyncProperty(fc.nat(sources[role].length), fc.nat(40), text, async (at, cut, insert) => {
      const content = sources[role].slice(0, at) + insert + sources[role].slice(at + cut);
      await corpusOf({ ...sources, [role]: content }).then(
        ({ report }) => readingSummarySchema.parse(report.summary),
        (error) => {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).not.toContain("\n");
        },
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  },
);

test("a row that a species column gives to another species is skipped, and counted", async () => {
  const associations =
    "miRNA,disease,species\nmiR-21,lung cancer,Homo sapiens\nmiR-17,lung cancer,mouse\nmiR-18a,lung cancer,\n";
  const { network, report } = await corpusOf({ associations, ...VOCABULARIES });
  expect(network.mirnas.map(({ id }) => id)).toEqual(["hsa-mir-18a", "hsa-mir-21"]);
  expect(report.summary.sources[0].skipped).toMatchObject([{ reason: "its species is not human", count: 1 }]);
});
