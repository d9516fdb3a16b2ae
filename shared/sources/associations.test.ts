import { expect, test } from "vitest";
import { collected, fileOf, gzipped, joined, latin1, utf16, workbook } from "../../test/support/sources.ts";
import { readAssociations } from "./associations.ts";
import { pmidsIn } from "./pmids.ts";

const read = async (content, options) => collected(readAssociations(await fileOf(content, options)));
const essentials = (rows) => rows.map(({ mirna, disease, pmids }) => [mirna, disease, pmids]);

const HEADER = ["miRNA", "disease", "PMID"];
const ROWS = [
  ["hsa-miR-21-5p", "Carcinoma, Hepatocellular", "15737576"],
  ["hsa-mir-155", "Sjögren's syndrome", ""],
  ["let-7a", "lung cancer", "16195701"],
];
const TABLE = [HEADER, ...ROWS];
const EXPECTED = ROWS.map(([mirna, disease, pmid]) => [mirna, disease, pmid ? [Number(pmid)] : []]);
const eachCell = (change, rows = TABLE) => rows.map((row) => row.map(change));
const QUOTED = eachCell((cell) => `"${cell}"`);

test.each([
  ["tabs", joined(TABLE)],
  ["commas", joined(QUOTED, ",")],
  ["commas and spaces", joined(QUOTED, ", ")],
  ["semicolons and CRLF", joined(TABLE, ";", "\r\n")],
  ["bare carriage returns", joined(TABLE, "\t", "\r")],
  ["a BOM", `\ufeff${joined(TABLE)}`],
  ["UTF-16", utf16(joined(TABLE, "\t", "\r\n"))],
  ["gzip", gzipped(joined(TABLE))],
  ["another column order", joined(TABLE.map((row) => row.toReversed()))],
  ["other header spellings", joined([["miRNA_ID", "Disease Name", "PubMed ID"], ...ROWS])],
  ["a header in capitals after a hash", joined([["# MICRORNA", "DISEASES", "PMIDS"], ...ROWS])],
  [
    "a title and empty rows",
    joined([["miRNA disease pairs", "", ""], ["", "", ""], HEADER, [], ...ROWS, ["", "", ""]], ";"),
  ],
  ["padding and non-breaking spaces", joined(eachCell((cell) => ` ${cell.replace(" ", "\u00a0")}\u00a0`))],
  ["a delimiter after each row of data", joined([HEADER, ...ROWS.map((row) => [...row, ""])], ";")],
  [
    "write.csv's row numbers",
    joined(
      QUOTED.map((row, at) => [`"${at || ""}"`, ...row]),
      ",",
    ),
  ],
  [
    "write.table's short header",
    joined(
      QUOTED.map((row, at) => (at ? [`"${at}"`, ...row] : row)),
      " ",
    ),
  ],
  ["no header", joined(ROWS)],
  [
    "HMDD v2's layout",
    joined(
      ROWS.map((row, at) => [at + 1, ...row, 'a "loud finding']),
      "\t",
      "\r\n",
    ),
  ],
  [
    "HMDD v4's layout",
    `\ufeff${joined([["code", "PMID", "miRNA", "disease", "description"], ...ROWS.map(([mirna, disease, pmid]) => ["other", pmid, mirna, disease, "text"])])}`,
  ],
  [
    "a workbook",
    workbook({ About: [["Our pairs"]], Pairs: [["Table S1"], [], ...eachCell((cell) => Number(cell) || cell)] }),
  ],
])("a table with %s gives the clean file's rows", async (_, content) => {
  expect(essentials(await read(content))).toEqual(EXPECTED);
  expect(essentials(await read(content, { chunkBytes: 3 }))).toEqual(EXPECTED);
});

test("an entry's encoding is honoured, and without it the line is named", async () => {
  expect(essentials(await read(latin1(joined(TABLE)), { encoding: "latin1" }))).toEqual(EXPECTED);
  await expect(read(latin1(joined(TABLE)))).rejects.toThrow(/^file, line 3: .* is not valid UTF-8; save/);
});

test("a quoted cell may span lines, and later rows keep their line numbers", async () => {
  const rows = await read('miRNA,disease,note\nmiR-21,asthma,"one\n\ntwo ""2"""\nmiR-1,gout,three\n');
  expect(rows).toMatchObject([
    { line: 2, description: 'one\n\ntwo "2"' },
    { line: 5, description: "three" },
  ]);
});

test("stray quote marks in a tab-separated file swallow no row", async () => {
  const notes = ['"opens', "plain", 'closes"', '"Quoted" then more', '"never closed'];
  const rows = await read(joined([["miRNA", "disease", "note"], ...notes.map((note) => ["miR-21", "asthma", note])]));
  expect(rows.map(({ description }) => description)).toEqual(notes);
});

test("the column called disease wins over one of MeSH names", async () => {
  expect(await read("mesh_name,mir,disease\nWrong,miR-21,Right\n")).toMatchObject([{ disease: "Right" }]);
});

test.each([
  [
    "miRNA,disease\nmiR-1,gout\nmiR-21,Carcinoma, Hepatocellular\n",
    "line 3: the row has 3 cells but the table has 2 columns",
  ],
  ["miRNA,disease\nmiR-21,Carcinoma, Hepatocellular\n", "line 2: the row has 3 cells"],
  ["miRNA,disease,PMID\nmiR-21,Carcinoma, Hepatocellular\n", 'line 2: "Hepatocellular" is no PMID'],
  [
    "miR-1,gout\nmiR-2,asthma\nmiR-21,Carcinoma, Hepatocellular\n",
    'line 1: expected a header with a "miRNA" and a "disease"',
  ],
  ['miRNA,disease\nmiR-21,"asthma\nmiR-1,gout\n', "line 2: a quoted cell is not closed"],
  ["miRNA,disease,disease\nmiR-21,asthma,gout\n", 'line 1: two columns are headed "disease"'],
  [
    "miRNA,logFC\nmiR-21,2.5\n",
    'line 1: expected a header with a "miRNA" and a "disease" column, but the file starts with "miRNA,logFC"',
  ],
  ["miRNA,gene\nmiR-21,PTEN\n", "line 1: expected a header"],
  [workbook({ Lung: TABLE, Liver: TABLE }), 'the sheets "Lung", "Liver" all hold such data'],
  [workbook({ Pairs: TABLE }).subarray(0, 400), "the workbook is damaged or truncated"],
])("a table that could be misread is refused with the cause (%#)", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  "15737576.0",
  "PMID: 15737576",
  "15,737,576",
  "15 737 576",
  "1.5737576E7",
  "https://pubmed.ncbi.nlm.nih.gov/15737576/",
])("%s is one PMID", (cell) => expect(pmidsIn(cell)).toEqual([15737576]));

test("a cell may hold several PMIDs, none, or something else", () => {
  expect(pmidsIn("15737576; 16195701")).toEqual([15737576, 16195701]);
  for (const cell of ["", "NA", "-", "unpublished", "#N/A"]) expect(pmidsIn(cell)).toEqual([]);
  for (const cell of ["1.57E+07", "10.1038/nature03702", "PMC123456", "157375761", "12,345"])
    expect(pmidsIn(cell)).toBeUndefined();
});
