import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { syntheticNetwork } from "./synthetic-network.ts";

const CATEGORIES = ["circulation_biomarker_diagnosis_up", "genetics_GWAS", "target gene", "tissue_expression_down"];
const WORDS = "expression was raised lowered in of patients cells tissue serum and by targeting growth survival".split(
  " ",
);

const accession = (prefix, number) => prefix + String(100_000 + number).padStart(7, "0");
const geneName = (gene) => `GENE${gene}`;

function associations({ mirnas, diseases, reports }, seed) {
  const random = seededRandom(seed, "synthetic rows");
  const pick = (items) => items[Math.floor(random() * items.length)];
  const rows = shuffled(reports.pmid.keys(), random).map((report) => {
    const mirna = mirnas[reports.mirna[report]].id;
    const description = `${mirna} ${Array.from({ length: 20 }, () => pick(WORDS)).join(" ")}.`;
    return [pick(CATEGORIES), mirna, diseases[reports.disease[report]].name, reports.pmid[report], description].join(
      "\t",
    );
  });
  return ["category\tmir\tdisease\tpmid\tdescription", ...rows];
}

function descriptors({ headings }) {
  const records = headings.map(
    ({ id, name, treeNumbers }) => `<DescriptorRecord DescriptorClass="1">
  <DescriptorUI>${id.replace("MESH:", "")}</DescriptorUI>
  <DescriptorName><String>${name}</String></DescriptorName>
  <TreeNumberList>${treeNumbers.map((number) => `<TreeNumber>${number}</TreeNumber>`).join("")}</TreeNumberList>
  <ConceptList><Concept PreferredConceptYN="Y"><TermList>
    <Term><String>${name}</String></Term>
    <Term><String>${name.replace("Disease", "Syndrome")}</String></Term>
  </TermList></Concept></ConceptList>
</DescriptorRecord>`,
  );
  return ['<?xml version="1.0"?>', '<DescriptorRecordSet LanguageCode="eng">', ...records, "</DescriptorRecordSet>"];
}

function loci({ mirnas }) {
  let start = 0;
  const features = mirnas.flatMap(({ id, clusters }, mirna) => {
    start += clusters.length > 0 && clusters[0] === mirnas[mirna - 1]?.clusters[0] ? 500 : 50_000;
    const hairpin = accession("MI", mirna);
    const feature = (type, from, length, attributes) =>
      `chr1\t.\t${type}\t${from}\t${from + length}\t.\t+\t.\t${attributes}`;
    const products = ["5p", "3p"].map((arm, side) => {
      const mature = accession("MIMAT", 2 * mirna + side);
      const attributes = `ID=${mature};Alias=${mature};Name=${id.replace("mir", "miR")}-${arm};Derives_from=${hairpin}`;
      return feature("miRNA", start + 5 + 45 * side, 21, attributes);
    });
    return [feature("miRNA_primary_transcript", start, 80, `ID=${hairpin};Alias=${hairpin};Name=${id}`), ...products];
  });
  return ["##gff-version 3", ...features];
}

function families({ mirnas }) {
  return [...new Set(mirnas.flatMap((mirna) => mirna.families))].flatMap((family, number) => [
    `AC   ${accession("MIPF", number)}`,
    `ID   ${family}`,
    ...mirnas.flatMap(({ id, families }, mirna) =>
      families.includes(family) ? `MI   ${accession("MI", mirna)}  ${id}` : [],
    ),
    "//",
  ]);
}

function targets({ mirnas }) {
  return ["miRNA\tTarget", ...mirnas.flatMap(({ id, targets }) => targets.map((gene) => `${id}\t${geneName(gene)}`))];
}

function diseaseGenes({ diseases }) {
  const rows = diseases.flatMap(({ name, genes }) => genes.map((gene) => `${geneName(gene)}\t${name}`));
  return ["geneSymbol\tdiseaseName", ...rows];
}

function geneNetwork({ geneLinks: { start, neighbour, weight } }) {
  const rows = ["v1\tv2\tweight"];
  for (let gene = 0; gene < start.length - 1; gene++) {
    for (let link = start[gene]; link < start[gene + 1]; link++) {
      if (neighbour[link] > gene)
        rows.push(`${geneName(gene)}\t${geneName(neighbour[link])}\t${weight[link].toFixed(2)}`);
    }
  }
  return rows;
}

/** Writes a seeded HMDD-like dataset in its publishers' formats, and returns the path of its manifest. */
export function writeSyntheticDataset(folder, { mirnas, diseases, pairs, rows = pairs, seed = 1 }) {
  const network = syntheticNetwork({ mirnas, diseases, pairs, rows, seed });
  mkdirSync(folder, { recursive: true });
  const write = (file, lines) => {
    writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
    return file;
  };
  const manifest = {
    name: "synthetic",
    associations: write("associations.txt", associations(network, seed)),
    diseaseOntology: write("descriptors.xml", descriptors(network)),
    mirnaLoci: write("loci.gff3", loci(network)),
    mirnaFamilies: write("miFam.dat", families(network)),
    mirnaTargets: write("targets.tsv", targets(network)),
    diseaseGenes: write("disease-genes.tsv", diseaseGenes(network)),
    geneNetwork: write("gene-network.tsv", geneNetwork(network)),
  };
  return join(folder, write("synthetic.json", [JSON.stringify(manifest, null, 2)]));
}
