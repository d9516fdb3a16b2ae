import type { DiseaseNode } from "./network.ts";

/**
 * Subtypes that MeSH does not file under the heading that readers take them for, mostly because it keeps tumours by
 * tissue apart from tumours by site. Model-labelled. They decide what counts as published, and change no score.
 */
const FURTHER_SUBTYPES: Record<string, string[]> = {
  // Bone Neoplasms: osteosarcoma, chondrosarcoma, chordoma, giant cell tumour of bone
  "MESH:D001859": ["MESH:D012516", "MESH:D002813", "MESH:D002817", "MESH:D018212"],
  // Brain Neoplasms: glioma
  "MESH:D001932": ["MESH:D005910"],
  // Cerebellar Neoplasms: medulloblastoma
  "MESH:D002528": ["MESH:D008527"],
  // Bile Duct Neoplasms: cholangiocarcinoma
  "MESH:D001650": ["MESH:D018281"],
  // Hematologic Neoplasms: leukaemia, lymphoma, plasma cell neoplasms
  "MESH:D019337": ["MESH:D007938", "MESH:D008223", "MESH:D054219"],
  // Liver Neoplasms: hepatoblastoma
  "MESH:D008113": ["MESH:D018197"],
  // Skin Neoplasms: basal cell and Merkel cell carcinoma
  "MESH:D012878": ["MESH:D002280", "MESH:D015266"],
  // Thyroid Neoplasms: follicular and anaplastic carcinoma
  "MESH:D013964": ["MESH:D018263", "MESH:D065646"],
  // Gastrointestinal Neoplasms: stromal tumours
  "MESH:D005770": ["MESH:D046152"],
  // Urologic Neoplasms: transitional cell, or urothelial, carcinoma
  "MESH:D014571": ["MESH:D002295", "LOCAL:carcinoma-urothelial", "LOCAL:carcinoma-tract-upper-urothelial"],
  // Testicular Neoplasms: seminoma
  "MESH:D013736": ["MESH:D018239"],
  // Adrenal Gland Neoplasms: phaeochromocytoma
  "MESH:D000310": ["MESH:D010673"],
  // Soft Tissue Neoplasms: rhabdomyosarcoma, liposarcoma, leiomyosarcoma, synovial sarcoma
  "MESH:D012983": ["MESH:D012208", "MESH:D008080", "MESH:D007890", "MESH:D013584"],
  // Carcinoma, Non-Small-Cell Lung: adenocarcinoma and squamous cell carcinoma of the lung
  "MESH:D002289": ["MESH:D000077192", "LOCAL:carcinoma-cell-lung-squamous"],
  // Mouth Neoplasms: oral squamous cell carcinoma, which MeSH does not tell from that of the head and neck
  "MESH:D009062": ["MESH:D000077195"],
  // Squamous Cell Carcinoma of Head and Neck: that of the tongue
  "MESH:D000077195": ["LOCAL:carcinoma-cell-squamous-tongue"],
};

const FURTHER_HEADING = new Map(
  Object.entries(FURTHER_SUBTYPES).flatMap(([heading, subtypes]) => subtypes.map((subtype) => [subtype, heading])),
);

/** The ids of every heading that a disease is a subtype of, each with the levels up to it. */
export type Headings = (disease: DiseaseNode) => DiseaseNode["ancestors"];

/** `nodeOf` gives a further heading's own ancestors. */
export function headingsWith(nodeOf: (id: string) => DiseaseNode | undefined): Headings {
  const extended = new Map<string, DiseaseNode["ancestors"]>();
  const find: Headings = ({ id, ancestors }) => {
    let headings = ancestors;
    for (const [subtype, below] of Object.entries({ ...ancestors, [id]: 0 })) {
      const heading = FURTHER_HEADING.get(subtype);
      if (!heading) continue;
      const above = Object.entries({ ...nodeOf(heading)?.ancestors, [heading]: 0 });
      headings = { ...Object.fromEntries(above.map(([other, levels]) => [other, below + 1 + levels])), ...headings };
    }
    extended.set(id, headings);
    return headings;
  };
  return (disease) => extended.get(disease.id) ?? find(disease);
}
