import { gzipSync, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { eventually, expectRanking, saved, tabTo } from "./support/page.ts";
import { starterStore, useApi } from "./support/servers.ts";

const api = useApi(starterStore);
const open = useBrowser();

const NAMES = ["miR-208a", "miR-200", "hsa-miR-21-5p", "miR-122", "miR-99999"];
const TABLE = `"","baseMean","padj"\r\n${NAMES.map((name, row) => `"${name}",${row}00.5,0.0${row}1\r\n`).join("")}`;

const visit = (query = "&disease=lung+cancer", options = {}) => open(`${api.url}/?view=list${query}`, options);
const box = (page, name) => page.getByRole("textbox", { name });
const rank = (page) => page.getByRole("button", { name: "Rank", exact: true });

async function expectCandidates(page, request = {}) {
  const { results } = await api.get("/v1/rankings", { disease: "lung cancer", candidates: NAMES, ...request });
  await expectRanking(page, { results: results.filter((result) => result.rank) });
}

async function choose(page, name, bytes) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file of candidates" }).click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

function workbook(names) {
  const rows = names.map((name, at) => `<row r="${at + 1}"><c r="A${at + 1}" t="str"><v>${name}</v></c></row>`);
  const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(`<workbook xmlns:r="${kind}"><sheets><sheet name="Hits" r:id="a"/></sheets></workbook>`),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${kind}/worksheet" Target="worksheets/a.xml"/></Relationships>`,
    ),
    "xl/worksheets/a.xml": strToU8(`<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`),
  });
}

test("a pasted list is ranked by mouse, with each name's reading, and downloads whole", async () => {
  const page = await visit("");
  await page.getByRole("combobox", { name: "Disease", exact: true }).fill("lung can");
  await page.getByRole("option", { name: /^Lung Neoplasms/ }).click();
  await box(page, "Candidates").fill(NAMES.join(", "));
  await rank(page).click();
  await expectCandidates(page);
  await page.getByText("2 of 5 candidates could not be used").waitFor();
  const readings = page.getByRole("table", { name: "How each candidate was read" }).locator("tbody tr");
  expect(await readings.allInnerTexts()).toEqual([
    expect.stringMatching(/^2\s+miR-200\s+Ambiguous.*hsa-mir-200a/s),
    expect.stringMatching(/^5\s+miR-99999\s+Unknown/),
    expect.stringMatching(/^1\s+miR-208a\s+hsa-mir-208a/),
    expect.stringMatching(/^3\s+hsa-miR-21-5p\s+hsa-mir-21/),
    expect.stringMatching(/^4\s+miR-122\s+hsa-mir-122/),
  ]);
  const { text } = await saved(page, () => page.getByRole("button", { name: "Download all as TSV" }).click());
  for (const name of NAMES) expect(text).toContain(name);
});

test("a pasted list is ranked, explained and downloaded by keyboard alone", async () => {
  const page = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
  await tabTo(page, page.getByRole("combobox", { name: "Disease", exact: true }));
  await page.keyboard.type("lung cancer");
  await tabTo(page, box(page, "Candidates"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), NAMES.join("\n"));
  await page.keyboard.press("Control+V");
  await tabTo(page, rank(page));
  await page.keyboard.press("Enter");
  await expectCandidates(page);
  await tabTo(page, page.getByRole("button", { name: "Why hsa-mir-21" }));
  await page.keyboard.press("Enter");
  await page.getByText(/^Known: hsa-mir-21/).waitFor();
  await tabTo(page, page.getByRole("button", { name: "Download all as CSV" }));
  const { text } = await saved(page, () => page.keyboard.press("Enter"));
  expect(text.trim().split("\n")).toHaveLength(NAMES.length + 1);
});

test("a dropped DESeq2 table keeps its columns for the download, also after a reload, and sends them no sooner", async () => {
  const page = await visit();
  const sent = [];
  page.on("request", (request) => sent.push(request));
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "results.csv"));
    return transfer;
  }, TABLE);
  await box(page, "Candidates").dispatchEvent("drop", { dataTransfer });
  await page.getByText("results.csv").waitFor();
  await rank(page).click();
  await expectCandidates(page);
  await page.getByRole("radio", { name: "SPM" }).click();
  await page.reload();
  await expectCandidates(page, { method: "spm" });
  expect(sent.map((request) => request.postData()).join()).not.toContain("baseMean");
  expect(sent.map((request) => request.url().split("#")[0]).join()).not.toContain("miR-208a");

  const { text } = await saved(page, () => page.getByRole("button", { name: "Download all as TSV" }).click());
  const lines = text.split("\n");
  expect(lines[0]).toMatch(/baseMean\tpadj/);
  expect(lines.find((line) => line.includes("miR-122"))).toContain("300.5\t0.031");
});

test.each([
  ["hits.xlsx", workbook(NAMES)],
  ["hits.csv.gz", gzipSync(strToU8(TABLE))],
  ["hits.txt", Buffer.from(`\ufeff${NAMES.join("\r\n")}`, "utf16le")],
])("the chosen file %s gives the same ranking", async (name, bytes) => {
  const page = await visit();
  await choose(page, name, bytes);
  await page.getByText("5 rows").waitFor();
  await rank(page).click();
  await expectCandidates(page);
});

test("a file that cannot be read is named, and the typed list stays", async () => {
  const page = await visit();
  await box(page, "Candidates").fill("miR-21");
  await choose(page, "sums.csv", "a,b\n1,2\n");
  await page.getByRole("alert").getByText("sums.csv: no column holds miRNA names").waitFor();
  expect(await box(page, "Candidates").inputValue()).toBe("miR-21");
});

test("seeds rank without a disease, and with one", async () => {
  const seeds = ["miR-1", "miR-208a", "miR-200"];
  const page = await visit("");
  await box(page, "Seeds").fill(seeds.join("\n"));
  await rank(page).click();
  await expectRanking(page, await api.get("/v1/rankings", { seeds }));
  await page.getByRole("heading", { name: "How each seed was read 2 of 3 used" }).waitFor();
  await page.getByRole("radio", { name: "MIDP" }).click();
  await page.getByRole("button", { name: "Next" }).click();
  await expectRanking(page, await api.get("/v1/rankings", { seeds, method: "midp", offset: 20 }));

  await page.getByRole("combobox", { name: "Disease", exact: true }).fill("asthma");
  await page.keyboard.press("Enter");
  await expectRanking(page, await api.get("/v1/rankings", { seeds, disease: "asthma" }));
});

test("a link and the back button bring a list back, into the form too", async () => {
  const page = await visit();
  await box(page, "Candidates").fill(NAMES.join("\n"));
  await rank(page).click();
  await expectCandidates(page);
  await expectCandidates(await open(page.url()));
  await box(page, "Candidates").fill("miR-155");
  await rank(page).click();
  await expectCandidates(page, { candidates: ["miR-155"] });
  await page.goBack();
  await expectCandidates(page);
  await eventually(() => box(page, "Candidates").inputValue()).toBe(NAMES.join("\n"));
});

test("the form says what is missing, and its example works", async () => {
  const page = await visit("");
  await rank(page).click();
  await page.getByText("Give candidates, seeds or both.").waitFor();
  await box(page, "Candidates").fill("miR-21");
  await rank(page).click();
  await page.getByText("Name a disease, or give seeds").waitFor();
  await box(page, "Candidates").clear();
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.getByRole("table", { name: "miRNAs ranked for Alzheimer Disease" }).waitFor();
});

test("5,000 names work, and one more is refused with the limit", async () => {
  const page = await visit();
  const names = (count) => Array.from({ length: count }, (_, at) => `miR-${at + 1}`).join("\n");
  await choose(page, "long.txt", names(5001));
  await page.getByText("over the limit of 5,000 names").waitFor();
  await choose(page, "long.txt", names(5000));
  await page.getByText("5,000 rows").waitFor();
  await rank(page).click();
  await page.getByRole("navigation", { name: "Pages of candidates" }).getByText("1–20 of 5,000").waitFor();
});
