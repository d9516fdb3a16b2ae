import type { SourceFile } from "./file.ts";
import { readTable } from "./table.ts";
import { linesOf, openingOf, requireDecoded } from "./text.ts";
import { isWorkbook } from "./workbook.ts";

/** What a source says that a disease is called, and which MeSH descriptors it is. */
export interface CrossReference {
  name: string;
  synonyms: string[];
  /** The entry's own ids, such as DOID:10652. */
  ids: string[];
  /** Ids that a table merely lists beside the name. */
  citedIds: string[];
  meshIds: string[];
  obsolete: boolean;
}

const emptyEntry = (): CrossReference => ({
  name: "",
  synonyms: [],
  ids: [],
  citedIds: [],
  meshIds: [],
  obsolete: false,
});

function addTag(entry: CrossReference, tag: string, value: string): void {
  if (tag === "id" || tag === "alt_id") entry.ids.push(value.split(" ")[0]);
  else if (tag === "name") entry.name = value;
  else if (tag === "is_obsolete") entry.obsolete = value === "true";
  else if (tag === "xref") entry.meshIds.push(...(/^(?:MSH|MESH):(\w+)/i.exec(value)?.slice(1) ?? []));
  else if (tag === "synonym") {
    // Broader, narrower and related synonyms name other diseases.
    const [, synonym] = /^"((?:[^"\\]|\\.)*)" EXACT/.exec(value) ?? [];
    if (synonym)
      entry.synonyms.push(
        synonym
          .replace(/\\(.)/g, "$1")
          .replace(/\((disorder|morphologic abnormality)\)/, "")
          .trim(),
      );
  }
}

async function* readObo(file: SourceFile): AsyncGenerator<CrossReference[]> {
  let entry: CrossReference | undefined;
  for await (const lines of linesOf(file)) {
    const entries: CrossReference[] = [];
    for (const { text } of lines) {
      if (text.startsWith("[")) {
        if (entry) entries.push(entry);
        entry = text.trim() === "[Term]" ? emptyEntry() : undefined;
      } else if (entry) {
        const colon = text.indexOf(":");
        addTag(entry, text.slice(0, colon), text.slice(colon + 1).trim());
      }
    }
    yield entries;
  }
  if (entry) yield [entry];
}

async function* readNameTable(file: SourceFile): AsyncGenerator<CrossReference[]> {
  const batches = readTable(file, {
    columns: {
      name: { headers: ["term", "name", "disease", "diseasename", "synonym", "alias"] },
      mesh: { headers: ["mesh", "meshid", "meshids", "descriptorui", "id"] },
      cited: { headers: ["do", "doid"], optional: true },
    },
    expected: 'a "name" and a "MeSH" column, or an OBO file',
  });
  for await (const batch of batches) {
    yield batch.map(({ line, name, mesh, cited }) => {
      requireDecoded(file, name, line);
      return {
        ...emptyEntry(),
        name,
        meshIds: mesh.toUpperCase().match(/[CD]\d{6,9}/g) ?? [],
        citedIds: cited.match(/DOID:\d+/g) ?? [],
      };
    });
  }
}

/** An OBO ontology, or a table of names and MeSH ids. */
export function readCrossReferences(file: SourceFile): AsyncGenerator<CrossReference[]> {
  const isObo = !isWorkbook(file) && /^(format-version:|\[Term\])/m.test(openingOf(file));
  return isObo ? readObo(file) : readNameTable(file);
}
