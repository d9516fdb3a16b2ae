// Small sources in the layouts of MeSH, the Disease Ontology and miRBase. Coordinates and some ids are made up.
import { joined } from "./sources.ts";

const HEADINGS = [
  ["D009369", "Neoplasms", "C04", "Cancer|Tumor"],
  ["D008175", "Lung Neoplasms", "C04.588.520|C08.520", "Lung Cancer|Cancer, Lung"],
  ["D002289", "Carcinoma, Non-Small-Cell Lung", "C04.588.520.249|C08.520.500"],
  ["D055752", "Small Cell Lung Carcinoma", "C04.588.520.624"],
  ["D001943", "Breast Neoplasms", "C04.588.180", "Breast Tumor|Breast Cancer"],
  ["D003110", "Colonic Neoplasms", "C04.588.307", "Colon Cancer"],
  ["D014062", "Tongue Neoplasms", "C04.588.925"],
  ["D002294", "Carcinoma, Squamous Cell", "C04.557.400"],
  ["D000230", "Adenocarcinoma", "C04.557.025"],
  ["D021441", "Carcinoma, Pancreatic Ductal", "C04.557.025.750"],
  ["D006528", "Carcinoma, Hepatocellular", "C04.557.025.255"],
  ["D008171", "Lung Diseases", "C08", "Lung Disease"],
  ["D006331", "Heart Diseases", "C14.280"],
  ["D006333", "Heart Failure", "C14.280.434"],
  ["D009205", "Myocarditis", "C14.280.625"],
  ["D000544", "Alzheimer Disease", "C10.100|F03.100"],
  ["D012859", "Sjogren's Syndrome", "C20.774"],
  ["D003924", "Diabetes Mellitus, Type 2", "C18.149", "Type 2 Diabetes"],
  ["D006526", "Hepatitis C", "C01.440"],
  ["D000740", "Anemia", "C15.071"],
  ["D015212", "Inflammatory Bowel Diseases", "C06.432"],
  ["D043183", "Irritable Bowel Syndrome", "C06.608"],
  ["D009103", "Multiple Sclerosis", "C10.500"],
  ["D024821", "Metabolic Syndrome", "C18.570"],
  ["D003866", "Depressive Disorder", "F03.300|F01.145.300"],
  ["D001519", "Behavior", "F01.145"],
  ["D001241", "Aspirin", "D02.176"],
];

const tags = (tag, items, inner = (item) => item) => items.map((item) => `<${tag}>${inner(item)}</${tag}>`).join("\n");

const descriptor = ([id, name, trees, terms = ""]) => `<DescriptorRecord DescriptorClass = "1">
  <DescriptorUI>${id}</DescriptorUI>
  <DescriptorName><String>${name.replace("'", "&apos;")}</String></DescriptorName>
  <SeeRelatedList><SeeRelatedDescriptor><DescriptorReferredTo>
    <DescriptorUI>D999999</DescriptorUI><DescriptorName><String>Related</String></DescriptorName>
  </DescriptorReferredTo></SeeRelatedDescriptor></SeeRelatedList>
  <TreeNumberList>${tags("TreeNumber", trees.split("|"))}</TreeNumberList>
  <ConceptList><Concept><ConceptName><String>Concept</String></ConceptName>
    <TermList>${tags("Term", [name, ...terms.split("|").filter(Boolean)], (term) => `<String>${term}</String>`)}</TermList>
  </Concept></ConceptList>
</DescriptorRecord>`;

export const MESH_XML = `<?xml version="1.0"?>
<!DOCTYPE DescriptorRecordSet SYSTEM "desc.dtd">
<DescriptorRecordSet LanguageCode = "eng">
${HEADINGS.map(descriptor).join("\n")}
</DescriptorRecordSet>
`;

export const MESH_TREES = joined(
  HEADINGS.flatMap(([, name, trees]) => trees.split("|").map((tree) => [name, tree])),
  ";",
);

export const OBO = `format-version: 1.2

[Term]
id: DOID:10652
name: Alzheimer's disease
synonym: "presenile dementia" EXACT []
synonym: "DAT" EXACT []
synonym: "dementia" BROAD []
xref: MESH:D000544

[Term]
id: DOID:9778
name: irritable bowel syndrome
synonym: "IBD" EXACT []
synonym: "spastic colon" EXACT []
xref: MSH:D043183

[Term]
id: DOID:1
name: enterocolitis of doubt
xref: MSH:D043183
xref: MSH:D015212

[Term]
id: DOID:2
name: forgotten illness
xref: MSH:D000740
is_obsolete: true

[Typedef]
id: part_of
`;

const NAME_TABLE = joined([
  ["TERM", "MESH"],
  ["Heart Failure", "D006331"],
  ["Weak Heart", "D006333"],
  ["Squamous Cell Carcinoma, Tongue", "D002294"],
  ["Nameless", "N/A"],
]);

/** Name, hairpin accession, position in kilobases, and each product's name and accession. */
const HAIRPINS = [
  ["mir-21", 77, 100, ["miR-21-5p", 76], ["miR-21-3p", 4494]],
  ["mir-125b-1", 446, 200, ["miR-125b-5p", 423]],
  ["mir-125b-2", 470, 300, ["miR-125b-5p", 423], ["miR-125b-2-3p", 4603]],
  ["mir-17", 71, 400, ["miR-17-5p", 70]],
  ["mir-18a", 72, 401, ["miR-18a-5p", 72]],
  ["mir-92a-1", 93, 402, ["miR-92a-3p", 92]],
  ["mir-92b", 3560, 500, ["miR-92b-3p", 3218]],
  ["mir-34a", 268, 600, ["miR-34a-5p", 255]],
  ["mir-34b", 742, 700, ["miR-34b-5p", 685]],
  ["mir-451a", 1729, 800, ["miR-451a", 1631]],
  ["mir-451b", 17360, 900, ["miR-451b", 19840]],
  ["mir-365a", 767, 1000, ["miR-365a-3p", 710]],
  ["mir-365b", 769, 1100, ["miR-365b-3p", 22834]],
  ["let-7a-1", 60, 1200, ["let-7a-5p", 62]],
  ["mir-155", 681, 1300, ["miR-155-5p", 646]],
];

const accession = (kind, number) => kind + String(number).padStart(7, "0");

export const MIRBASE = {
  mirnaLoci: `##gff-version 3\n${joined(
    HAIRPINS.flatMap(([name, number, kilobase, ...products]) => {
      const line = (type, attributes) => [
        "chr1",
        ".",
        type,
        kilobase * 1000,
        kilobase * 1000 + 80,
        ".",
        "+",
        ".",
        attributes,
      ];
      const id = accession("MI", number);
      return [
        line("miRNA_primary_transcript", `ID=${id};Name=hsa-${name}`),
        ...products.map(([product, n]) =>
          line("miRNA", `ID=${accession("MIMAT", n)};Name=hsa-${product};Derives_from=${id}`),
        ),
      ];
    }),
  )}`,
  mirnaMature: [...HAIRPINS.flatMap((hairpin) => hairpin.slice(3)), ["miR-1973", 9448]]
    .map(([name, number]) => `>hsa-${name} ${accession("MIMAT", number)} Homo sapiens\nUAGC\n`)
    .join("")
    .concat(">mmu-miR-21a-5p MIMAT0000530 Mus musculus\nUAGC\n"),
  mirnaAliases: joined([
    ["MI0000077", "hsa-mir-21;"],
    ["MI0000268", "hsa-mir-34;hsa-mir-34a;"],
    ["MI0001729", "hsa-mir-451;hsa-mir-451a;"],
    ["MI0000769", "hsa-mir-365-2;hsa-mir-365b;"],
    ["MI0009983", "hsa-mir-1973;"],
    ["MI0006654", "hsa-mir-720;"],
    ["MIMAT0004494", "hsa-miR-21*;hsa-miR-21-3p;"],
    ["MIMAT0019840", "hsa-miR-451a;hsa-miR-451b;"],
  ]),
  mirnaFamilies:
    "AC   MIPF0000001\nID   mir-17\nMI   MI0000071  hsa-mir-17\nMI   MI0000072  hsa-mir-18a\nMI   MI0000406  mmu-mir-106a\n//\n",
};

export const VOCABULARIES = { diseaseOntology: MESH_XML, diseaseNames: [NAME_TABLE, OBO], ...MIRBASE };
