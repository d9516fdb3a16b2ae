import { compareText } from "../text.ts";
import { fileError, quoted, type SourceFile } from "./file.ts";
import { type Heading, readDescriptors } from "./mesh-xml.ts";
import { readTable } from "./table.ts";
import { linesOf, openingOf } from "./text.ts";
import { isWorkbook } from "./workbook.ts";

const TREE_LINE = /^(.+);([A-Z]\d\d(?:\.\d+)*)\s*$/;

/** `heading;tree number`, one line per tree number. */
async function* readTrees(file: SourceFile): AsyncGenerator<Heading[]> {
  const headings = new Map<string, Heading>();
  for await (const lines of linesOf(file)) {
    for (const { number, text } of lines.filter((line) => line.text.trim() !== "")) {
      const [, name, treeNumber] = TREE_LINE.exec(text) ?? [];
      if (!name) throw fileError(file, `expected "heading;tree number", not ${quoted(text)}`, number);
      const heading = headings.get(name) ?? { id: "", name, treeNumbers: [], terms: [] };
      heading.treeNumbers.push(treeNumber);
      headings.set(name, heading);
    }
  }
  yield [...headings.values()];
}

const items = (cell: string): string[] =>
  cell
    .split("|")
    .map((item) => item.trim())
    .filter(Boolean);

async function* readHeadingTable(file: SourceFile): AsyncGenerator<Heading[]> {
  const batches = readTable(file, {
    columns: {
      id: { headers: ["id", "meshid", "descriptorui"] },
      name: { headers: ["name", "heading"] },
      trees: { headers: ["treenumbers", "treenumber"] },
      synonyms: { headers: ["synonyms", "terms"], optional: true },
    },
    expected: '"id", "name" and "tree_numbers", or MeSH\'s descriptor XML or mtrees file',
  });
  for await (const batch of batches) {
    yield batch.map(({ id, name, trees, synonyms }) => ({
      id: id.replace(/^MESH:/i, ""),
      name,
      treeNumbers: items(trees).sort(compareText),
      terms: items(synonyms),
    }));
  }
}

/** MeSH's descriptor XML, its mtrees file, or a table of headings. */
export function readHeadings(file: SourceFile): AsyncGenerator<Heading[]> {
  const opening = isWorkbook(file) ? "" : openingOf(file).trimStart();
  if (opening.startsWith("<")) return readDescriptors(file);
  return TREE_LINE.test(opening.split(/[\r\n]/)[0]) ? readTrees(file) : readHeadingTable(file);
}
