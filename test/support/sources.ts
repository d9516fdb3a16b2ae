import { gzipSync, strToU8, zipSync } from "fflate";
import { readCorpus } from "../../shared/corpus/read.ts";
import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { openFile } from "../../shared/sources/file.ts";

export const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
export const gzipped = (content) => gzipSync(bytesOf(content));
export const utf16 = (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, "utf16le"));
export const latin1 = (text) => new Uint8Array(Buffer.from(text, "latin1"));
export const joined = (rows, delimiter = "\t", newline = "\n") =>
  rows.map((row) => row.join(delimiter) + newline).join("");

/** An opened file that arrives in chunks of the given size. */
export function fileOf(content, { chunkBytes = 1 << 20, ...options } = {}) {
  const bytes = bytesOf(content);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkBytes) chunks.push(bytes.subarray(at, at + chunkBytes));
  return openFile({ name: "file", chunks, ...options });
}

export async function collected(batches) {
  const items = [];
  for await (const batch of batches) items.push(...batch);
  return items;
}

/** A small .xlsx file from each sheet's rows. */
export function workbook(sheets) {
  const main = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (value, row, column) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (typeof value === "number") return `<c ${at}><v>${value}</v></c>`;
    return value === "" ? "" : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((value, column) => cell(value, row, column)).join("")}</row>`;
  const names = Object.keys(sheets);
  const each = (xml) => names.map((name, at) => xml(name, at + 1)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${office}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${office}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  names.forEach((name, at) => {
    parts[`xl/worksheets/sheet${at + 1}.xml`] =
      `<worksheet xmlns="${main}"><sheetData>${sheets[name].map(rowXml).join("")}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

/** A build's plan and `openSource`, from each role's content or list of contents. */
export function datasetOf(contents, options = {}) {
  const files = Object.entries(contents).flatMap(([role, list]) =>
    [list].flat().map((content) => [role, bytesOf(content)]),
  );
  const sources = files.map(([role, { length }], at) => ({
    role,
    file: `${role}-${at}`,
    sha256: String(at),
    bytes: length,
  }));
  const plan = { id: "test", dataset: "test", sources, parameters: DEFAULT_PARAMETERS, seed: 1, ...options };
  return { plan, openSource: async ({ sha256 }) => new Blob([files[sha256][1]]).stream() };
}

export function corpusOf(contents, options = {}) {
  const { plan, openSource } = datasetOf(contents, options);
  return readCorpus(plan, openSource);
}

/** A network's reports as "disease miRNA PMID". */
export const reportsOf = ({ diseases, mirnas, reports }) =>
  Array.from(reports.pmid, (pmid, at) => `${diseases[reports.disease[at]].id} ${mirnas[reports.mirna[at]].id} ${pmid}`);
