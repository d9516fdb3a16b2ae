import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf, gzipped, joined, latin1, utf16, workbook } from "../../test/support/sources.ts";
import { InputError } from "../errors.ts";
import { readList } from "./list.ts";

const read = (content) => readList("hits.csv", bytesOf(content));
const quote = (cell) => `"${cell}"`;

const COLUMNS = ["logFC", "FDR"];
const ROWS = [
  ["novel-12", "0.5", "NA"],
  ["hsa-miR-21-5p", "2.1", "1e-05"],
  ["hsa-let-7a-5p", "-0.7", "0.3"],
];
const asR = ROWS.map(([name, ...numbers]) => [quote(name), ...numbers]);

test.each([
  ["write.csv", joined([["", ...COLUMNS].map(quote), ...asR], ",")],
  ["write.table", joined([COLUMNS.map(quote), ...asR], " ")],
  ["write.table with tabs", joined([COLUMNS, ...ROWS])],
  ["write.table under a title", joined([["Tumour against normal"], [], COLUMNS, ...ROWS])],
  ["write.table saved again by a spreadsheet", joined([[...COLUMNS, ""], ...ROWS], ",")],
  ["R's printed output", joined([["          ", ...COLUMNS], ...ROWS], "   ")],
  [
    "semicolons under a padded title",
    joined([["My screen", "", ""], ["", "", ""], ["", ...COLUMNS], ...ROWS], ";", "\r\n"),
  ],
  ["UTF-16", utf16(joined([["", ...COLUMNS], ...ROWS]))],
  ["gzip", gzipped(joined([["", ...COLUMNS], ...ROWS]))],
  [
    "a workbook",
    workbook({ Notes: [["Run on Monday"]], Results: [["", "", ...COLUMNS], ...ROWS.map((row) => ["", ...row])] }),
  ],
])("a table with unnamed row names comes back whole from %s", async (_, content) => {
  expect(await read(content)).toEqual({ columns: ["name", ...COLUMNS], rows: ROWS, nameColumn: 0 });
});

test("decimal commas do not pass for the delimiter", async () => {
  const { rows } = await read('"";"a";"b"\n"miR-21";1,5;2,5\n"miR-155";0,1;0,2\n');
  expect(rows[0]).toEqual(["miR-21", "1,5", "2,5"]);
});

test.each([
  [
    "after row numbers",
    '"","probe set","FDR"\n"1","miR-21",0.1\n"2","miR-155",0.2\n',
    ["column 1", "probe set", "FDR"],
    1,
  ],
  [
    "after row numbers without a header cell",
    "miRNA FDR\n1 miR-21 0.1\n2 miR-155 0.2\n",
    ["column 1", "miRNA", "FDR"],
    1,
  ],
  ["beside its hairpin", "precursor id,miRNA\nmir-21,miR-21-5p\nmir-155,miR-155-5p\n", ["precursor id", "miRNA"], 1],
  ["beside its accession, without a header", "miR-21\tMIMAT0000076\nmiR-155\tMIMAT0000646\n", ["name", "column 2"], 0],
  ["beside a score, without a header", "miR-21 2.5\nmiR-155 1.5\n", ["name", "column 2"], 0],
  [
    "above a column that has no header",
    "miRNA,FDR\nmiR-21,0.1,check\nmiR-155,0.2,fine\n",
    ["miRNA", "FDR", "column 3"],
    0,
  ],
  ["in a named vector", '"x"\n"miR-21" 1.5\n"miR-155" 2.5\n', ["name", "x"], 0],
])("the name column is found %s", async (_, content, columns, nameColumn) => {
  const list = await read(content);
  expect(list).toMatchObject({ columns, nameColumn });
  expect(list.rows).toHaveLength(2);
});

const NAMES = ["LIN28A", "miR-21", "hsa-miR-155-5p", "miR-21"];

test.each([
  ["one per line", NAMES.join("\n")],
  ["under a header", ["miRNA", ...NAMES].join("\r\n")],
  ["under a title and a header", ["My best miRNAs", "", "ID", ...NAMES].join("\n")],
  ["with a BOM, padding and empty lines", `\ufeff${NAMES.map((name) => `\u00a0${name}  `).join("\n\n")}`],
  ["with commas", NAMES.join(", ")],
  ["with commas and line ends", NAMES.join(",\n")],
  ["with spaces", NAMES.join(" ")],
  ["with tabs", NAMES.join("\t")],
  ["in quotes", NAMES.map(quote).join(", ")],
  ["with every separator", "LIN28A\nmiR-21; hsa-miR-155-5p miR-21"],
  ["several to a line under a header", "miRNAs\nLIN28A, miR-21\nhsa-miR-155-5p, miR-21"],
  ["in a code fence", ["```", ...NAMES, "```"].join("\n")],
])("names %s keep their order and their repeats", async (_, content) => {
  expect((await read(content)).rows).toEqual(NAMES.map((name) => [name]));
});

test.each([
  ["miR 21\nmmu miR-155\n", ["miR 21", "mmu miR-155"]],
  ["mmu miR-155", ["mmu miR-155"]],
  ["miR-21, LIN28A", ["miR-21", "LIN28A"]],
  ["miR-192-5p/215-5p\nmiR-21", ["miR-192-5p/215-5p", "miR-21"]],
  ["miR-199a-3p|miR-199b-3p\nmiR-21", ["miR-199a-3p|miR-199b-3p", "miR-21"]],
  ["miR-21, miR-155, 122", ["miR-21", "miR-155", "122"]],
  ["novel_miRNA_1\nnovel_miRNA_2\nmiR-21", ["novel_miRNA_1", "novel_miRNA_2", "miR-21"]],
  ["TP53\nEGFR\n", ["TP53", "EGFR"]],
])("%j holds the names %j", async (content, names) => {
  expect((await read(content)).rows.flat()).toEqual(names);
});

const numbered = (count) => Array.from({ length: count }, (_, at) => `miR-${at + 1}`);

test("5,000 names are read, and one more is refused with the limit", async () => {
  expect((await read(numbered(5000).join(" "))).rows).toHaveLength(5000);
  await expect(read(numbered(5001).join("\n"))).rejects.toThrow("over the limit of 5,000 names");
});

test.each([
  ["", "hits.csv: the file is empty"],
  [`${"1,".repeat(2000)}\n${"miR-21,1\n".repeat(3000)}`, "over the limit of 5,000,000 cells"],
  ["miRNA\n", "hits.csv: the file has no names"],
  ["gene,FDR\nTP53,0.1\n", "hits.csv: no column holds miRNA names"],
  [latin1("miRNA,note\nmiR-21,5 µM\n"), /hits.csv, line 2: .* is not valid UTF-8/],
  ['miRNA,note\nmiR-21,"open\nmiR-155,fine\n', "hits.csv, line 2: a quoted cell is not closed"],
  [workbook({ Up: [["miR-21"]], Down: [["miR-145"]] }), 'the sheets "Up", "Down" all hold such data'],
])("a list that cannot be read gets its cause (%#)", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("any text gives a rectangular list or an InputError", async () => {
  const token = fc.oneof(
    fc.constantFrom("miR-21", "miRNA", "1.5", ",", ";", "\t", " ", "\n", "\r", '"', "#"),
    fc.string({ unit: "binary" }),
  );
  const property = fc.asyncProperty(fc.array(token, { maxLength: 30 }), async (tokens) => {
    const list = await read(tokens.join("")).catch((error) => void expect(error).toBeInstanceOf(InputError));
    if (!list) return;
    expect(list.nameColumn).toBeLessThan(list.columns.length);
    for (const row of list.rows) expect(row).toHaveLength(list.columns.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([" ", "\t"])("a quote mark that write.table escaped stays in its cell, between %j", async (delimiter) => {
  const text = joined(
    [
      ['"miRNA"', '"note"'],
      ['"hsa-miR-21-5p"', '"a \\"hit\\""'],
      ['"hsa-miR-22-3p"', '"none"'],
    ],
    delimiter,
  );
  expect((await read(text)).rows[0]).toEqual(["hsa-miR-21-5p", 'a "hit"']);
});

test("a column of precursors is no rival to the names, and one of other miRNAs is", async () => {
  const table = (second) =>
    joined([
      ["", "logFC", "also"],
      ["hsa-miR-21-5p", "2.1", second],
      ["hsa-miR-21-3p", "1.1", second],
    ]);
  expect((await read(table("hsa-mir-21"))).nameColumn).toBe(0);
  await expect(read(table("hsa-miR-155"))).rejects.toThrow(/hold different miRNAs/);
});
