/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { fileError, type SourceFile } from "./file.ts";
import { MAX_LINE_LENGTH, withCommas } from "./limits.ts";
import { textOf } from "./text.ts";

export interface Heading {
  /** A descriptor id such as D008175, or empty where the source has none. */
  id: string;
  name: string;
  treeNumbers: string[];
  terms: string[];
}

const MAX_DEPTH = 32;

const emptyHeading = (): Heading => ({ id: "", name: "", treeNumbers: [], terms: [] });

/** A record also holds the ids and names of the records that it refers to, but deeper down. */
function fieldAt(path: string[]): keyof Heading | undefined {
  const depth = path.length;
  if (depth === 3) return path[2] === "DescriptorUI" ? "id" : undefined;
  if (depth === 4) return path[2] === "DescriptorName" ? "name" : path[3] === "TreeNumber" ? "treeNumbers" : undefined;
  return depth === 7 && path[6] === "String" && path[5] === "Term" ? "terms" : undefined;
}

/** NLM's descriptor XML, streamed. */
export async function* readDescriptors(file: SourceFile): AsyncGenerator<Heading[]> {
  const path: string[] = [];
  const headings: Heading[] = [];
  let heading = emptyHeading();
  let field: keyof Heading | undefined;
  let sinceLastTag = 0;
  let ending = false;
  const parser = new Parser()
    .on("openTag", (name) => {
      sinceLastTag = 0;
      if (path.push(name) === 1 ? name !== "DescriptorRecordSet" : path.length > MAX_DEPTH) {
        throw fileError(file, "this XML is not MeSH's descriptor file (descYYYY.xml)");
      }
      field = fieldAt(path);
    })
    .on("closeTag", () => {
      path.pop();
      field = undefined;
      if (path.length !== 1) return;
      headings.push(heading);
      heading = emptyHeading();
    })
    .on("text", (text, decode) => {
      if (field === undefined) return;
      if (field === "terms" || field === "treeNumbers") heading[field].push(decode(text).trim());
      else heading[field] = decode(text).trim();
    })
    .on("error", ({ message }) => {
      throw fileError(
        file,
        ending ? "the XML is truncated; download the file again" : `the XML is damaged (${message})`,
      );
    });
  for await (const text of textOf(file)) {
    sinceLastTag += text.length;
    if (sinceLastTag > MAX_LINE_LENGTH) {
      throw fileError(file, `an XML element is over the limit of ${withCommas(MAX_LINE_LENGTH)} characters`);
    }
    parser.write(text);
    yield headings.splice(0);
  }
  ending = true;
  parser.end();
}
