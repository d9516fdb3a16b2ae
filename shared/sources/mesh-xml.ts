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

/** NLM's descriptor XML, streamed. */
export async function* readDescriptors(file: SourceFile): AsyncGenerator<Heading[]> {
  const path: string[] = [];
  const headings: Heading[] = [];
  let heading = emptyHeading();
  let sinceLastTag = 0;
  let ending = false;
  const parser = new Parser()
    .on("openTag", (name) => {
      sinceLastTag = 0;
      if (path.push(name) > MAX_DEPTH || path[0] !== "DescriptorRecordSet") {
        throw fileError(file, "this XML is not MeSH's descriptor file (descYYYY.xml)");
      }
    })
    .on("closeTag", () => {
      path.pop();
      if (path.length !== 1) return;
      headings.push(heading);
      heading = emptyHeading();
    })
    .on("text", (text, decode) => {
      // A record also holds the ids and names of the records that it refers to, but deeper down.
      const depth = path.length;
      const element = path[depth - 1];
      if (element === "String" && path[depth - 2] === "Term") heading.terms.push(decode(text));
      else if (depth === 3 && element === "DescriptorUI") heading.id = text.trim();
      else if (depth === 4 && element === "TreeNumber") heading.treeNumbers.push(text.trim());
      else if (depth === 4 && path[2] === "DescriptorName") heading.name = decode(text).trim();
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
