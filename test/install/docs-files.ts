import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { downloadKey } from "../../infra/dataset/downloads.ts";
import { packagePath } from "../../infra/package-path.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { parseManifest } from "../../shared/dataset/manifest.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { temporaryFolder } from "../support/cli.ts";
import { tsv } from "../support/datasets.ts";
import { workbook } from "../support/sources.ts";

const starter = (file) => readFileSync(packagePath("infra/datasets/starter", file), "utf8");
const [header, ...pairs] = starter("pairs.tsv")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));
const mirnas = [...new Set(pairs.map(([mirna]) => mirna))];

// The PMIDs are made up, and span the cuts that the docs use.
const dated = shuffled(pairs, seededRandom(1, "docs")).map((pair, row) => [...pair, 18_000_000 + 16_000 * row]);

/** Small files in the layouts of the `hmdd` manifest's downloads, in its order. */
const DOWNLOADS = {
  associations: [
    tsv([
      ["category", "mir", "disease", "pmid", "description"],
      ...dated.slice(0, 700).map((row) => ["other", ...row, "Seen."]),
    ]),
    `\ufeff${tsv([["code", "PMID", "miRNA", "disease", "description"], ...dated.slice(700).map(([mirna, disease, pmid]) => ["other", pmid, mirna, disease, "Seen."])])}`,
  ],
  diseaseOntology: [starter("diseases.tsv")],
  diseaseNames: ["format-version: 1.2\n\n[Term]\nid: DOID:2841\nname: asthma\nxref: MESH:D001249\n"],
  mirnaLoci: [
    `##gff-version 3\n${tsv(mirnas.map((name, row) => ["chr1", ".", "miRNA_primary_transcript", 50_000 * row + 1, 50_000 * row + 80, ".", "+", ".", `ID=MI0${100_000 + row};Name=${name}`]))}`,
  ],
  mirnaMature: [">hsa-miR-21-5p MIMAT0000076 Homo sapiens miR-21-5p\nUAGCUUAUCAGACUGAUGUUGA\n"],
};

const OWN_FILES = {
  "data/hmdd-3.2.json": JSON.stringify({ associations: "pairs.tsv" }),
  "data/pairs.tsv": DOWNLOADS.associations[0],
  "my-pairs.csv": [header, ...pairs.slice(0, 300)].map((row) => `"${row.join('","')}"\r\n`).join(""),
  "my-pairs.xlsx": workbook({ Pairs: [header, ...pairs.slice(0, 300)] }),
  "deseq2.csv": '"","log2FoldChange"\n"hsa-miR-122-5p",-2.1\n"hsa-miR-141-3p",1.4\n',
  "hits.txt": "miR-208a\nmiR-499a\n",
};

/** A working folder with a copy of a store, and every file that the docs take their reader to have. */
export async function readersFolder(store) {
  const folder = new FolderStore(temporaryFolder());
  cpSync(store, join(folder.folder, ".mirlink"), { recursive: true });
  for (const [name, content] of Object.entries(OWN_FILES)) await folder.write(name, Buffer.from(content));
  const manifest = readFileSync(packagePath("infra/datasets/hmdd/dataset.json"));
  const downloads = structuredClone(DOWNLOADS);
  for (const { role, from } of parseManifest("hmdd", manifest).entries) {
    await folder.write(`.mirlink/${downloadKey(from)}`, Buffer.from(downloads[role].shift()));
  }
  return folder.folder;
}
