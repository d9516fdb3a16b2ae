// These tables are model-labelled. They point to MeSH headings by name, so they also serve a MeSH without ids.
import { looseKey, wordsOf } from "./disease-words.ts";

/** An acronym with several common meanings lists them all, and is then ambiguous. */
export const ACRONYMS: Record<string, string | string[]> = {
  AD: ["Alzheimer Disease", "Dermatitis, Atopic", "Aortic Dissection"],
  AF: "Atrial Fibrillation",
  AKI: "Acute Kidney Injury",
  ALL: "Precursor Cell Lymphoblastic Leukemia-Lymphoma",
  ALS: "Amyotrophic Lateral Sclerosis",
  AMD: "Macular Degeneration",
  AMI: "Myocardial Infarction",
  AML: "Leukemia, Myeloid, Acute",
  ARDS: "Respiratory Distress Syndrome",
  BC: ["Breast Neoplasms", "Urinary Bladder Neoplasms"],
  CAD: "Coronary Artery Disease",
  CCRCC: "Carcinoma, Renal Cell",
  CKD: "Renal Insufficiency, Chronic",
  CLL: "Leukemia, Lymphocytic, Chronic, B-Cell",
  CML: "Leukemia, Myelogenous, Chronic, BCR-ABL Positive",
  COPD: "Pulmonary Disease, Chronic Obstructive",
  COVID: "COVID-19",
  CRC: "Colorectal Neoplasms",
  DLBCL: "Lymphoma, Large B-Cell, Diffuse",
  DMD: "Muscular Dystrophy, Duchenne",
  ESCC: "Esophageal Squamous Cell Carcinoma",
  GBM: "Glioblastoma",
  GIST: "Gastrointestinal Stromal Tumors",
  HBV: "Hepatitis B",
  HCC: "Carcinoma, Hepatocellular",
  HCV: "Hepatitis C",
  HIV: "HIV Infections",
  HNSCC: "Squamous Cell Carcinoma of Head and Neck",
  IBD: "Inflammatory Bowel Diseases",
  IBS: "Irritable Bowel Syndrome",
  IPF: "Idiopathic Pulmonary Fibrosis",
  LUAD: "Adenocarcinoma of Lung",
  MDS: "Myelodysplastic Syndromes",
  MI: "Myocardial Infarction",
  MM: ["Multiple Myeloma", "Melanoma", "Mesothelioma, Malignant"],
  MS: ["Multiple Sclerosis", "Metabolic Syndrome", "Mitral Valve Stenosis"],
  NAFLD: "Non-alcoholic Fatty Liver Disease",
  NASH: "Non-alcoholic Fatty Liver Disease",
  NSCLC: "Carcinoma, Non-Small-Cell Lung",
  OA: "Osteoarthritis",
  OSCC: ["Squamous Cell Carcinoma of Head and Neck", "Esophageal Squamous Cell Carcinoma"],
  PAH: "Pulmonary Arterial Hypertension",
  PCOS: "Polycystic Ovary Syndrome",
  PD: ["Parkinson Disease", "Panic Disorder", "Periodontal Diseases"],
  PDAC: "Carcinoma, Pancreatic Ductal",
  RA: "Arthritis, Rheumatoid",
  RCC: "Carcinoma, Renal Cell",
  SCLC: "Small Cell Lung Carcinoma",
  SLE: "Lupus Erythematosus, Systemic",
  T1D: "Diabetes Mellitus, Type 1",
  T1DM: "Diabetes Mellitus, Type 1",
  T2D: "Diabetes Mellitus, Type 2",
  T2DM: "Diabetes Mellitus, Type 2",
  TB: "Tuberculosis",
  TBI: "Brain Injuries, Traumatic",
  TNBC: "Triple Negative Breast Neoplasms",
  UC: ["Colitis, Ulcerative", "Carcinoma, Transitional Cell"],
};

/** Names that HMDD misspells, or that HMDD's table or the Disease Ontology sends to the wrong heading. */
const SOURCE_ERRORS: Record<string, string> = {
  "Acute Myocardial Infarction": "Myocardial Infarction",
  "Adenocarcinoma, Endometrial": "Endometrial Neoplasms",
  "Carcinoma, Biliary Tract": "Biliary Tract Neoplasms",
  "Carcinoma, Head And Neck": "Head and Neck Neoplasms",
  "Carcinoma, Salivary Adenoid Cystic": "Carcinoma, Adenoid Cystic, Salivary Gland",
  "Carcinoma, Skin": "Skin Neoplasms",
  "Carcinoma, Tounge": "Tongue Neoplasms",
  "Hemoglobin Diseases": "Hemoglobinopathies",
  "Kideny Transplant Rejection": "Kidney Transplant Rejection",
  "Pleural Mesothelioma": "Mesothelioma, Malignant",
  "PTEN Hamartoma Tumor Tyndrome": "PTEN Hamartoma Tumor Syndrome",
  "Recurrent Spontaneous Abortion": "Abortion, Habitual",
  "Squamous Cell Carcinoma, Cerevial": "Squamous Cell Carcinoma, Cervical",
  "Viral Infectious Disease": "Virus Diseases",
};

/** Names that HMDD's table sends to a wrong heading, and for which MeSH has no right one. */
const WITHOUT_HEADING = [
  "Carcinoma, Endometrioid Endometrial",
  "Carcinoma, Supraglottic",
  "Cardiac Allograft Vasculopathy",
  "Glomerulosclerosis",
  "Kidney Injury",
  "Liver Injury",
];

export interface Correction {
  names: string[];
  via: string;
}

const acronyms = new Map(Object.entries(ACRONYMS).map(([acronym, names]) => [acronym.toLowerCase(), [names].flat()]));
const errors = new Map(
  [...Object.entries(SOURCE_ERRORS), ...WITHOUT_HEADING.map((name) => [name, name])].map(([name, meant]) => [
    looseKey(name),
    meant,
  ]),
);

export function correctionOf(name: string): Correction | undefined {
  const names = acronyms.get(wordsOf(name).join(" "));
  if (names) return { names, via: "acronym" };
  const meant = errors.get(looseKey(name));
  return meant === undefined ? undefined : { names: [meant], via: "correction" };
}

/** What to call a local disease that a source is known to name badly. */
export const respelled = (name: string): string => errors.get(looseKey(name)) ?? name;
