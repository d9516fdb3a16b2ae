import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeSyntheticDataset } from "../bench/synthetic.ts";
import { temporaryFolder } from "./cli.ts";

export function fileWith(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return path;
}

export const tsv = (rows) => `${rows.map((row) => row.join("\t")).join("\n")}\n`;

/** Rows to add to the starter. The PMIDs and the words are made up. */
export const OWN_ROWS = tsv([
  ["mirna", "disease", "pmid", "category", "description"],
  ["hsa-mir-21", "Lung Neoplasms", 101, "tissue", "Raised in tumours."],
  ["hsa-mir-21", "Lung Neoplasms", 103, "serum", "Raised in serum."],
  ["hsa-mir-155", "Lung Neoplasms", 102, "", ""],
  ["hsa-mir-208a", "Adenocarcinoma of Lung", 104, "", "Seen in a subtype."],
  ["miR-200", "Asthma", 105, "", "The family was lowered."],
  ["hsa-mir-122", '=HYPERLINK(1), "odd" disorder', 106, "", ""],
]);

/** A dated dataset that is just large enough for a track record. */
export function datedDataset({ seed = 1, ...settings } = {}) {
  const path = writeSyntheticDataset(temporaryFolder(), { mirnas: 90, diseases: 70, pairs: 1400, rows: 2000, seed });
  const manifest = { ...JSON.parse(readFileSync(path, "utf8")), parameters: { spmRounds: 2 }, ...settings };
  writeFileSync(path, JSON.stringify(manifest));
  return { path, manifest, folder: dirname(path), associations: join(dirname(path), manifest.associations) };
}
