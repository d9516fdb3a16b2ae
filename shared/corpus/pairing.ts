import type { DiseaseVocabulary } from "../names/disease-vocabulary.ts";
import { DiseaseNames } from "../names/diseases.ts";
import type { MirnaVocabulary } from "../names/mirna-vocabulary.ts";
import type { Network, Reports } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import type { DiseaseRegister } from "./disease-register.ts";
import type { FamilyReports } from "./family-reports.ts";
import type { NameUse, ReadingSummary } from "./report.ts";

/** The nodes and their pairs, before genes, targets, families and clusters are added. */
export interface Pairing {
  network: Network;
  mirnaVocabulary: MirnaVocabulary;
  diseaseVocabulary: DiseaseVocabulary;
  familyReports: FamilyReports;
  names: NameUse[];
  coverage: Pick<ReadingSummary, "rows" | "meshShare" | "singleMirnaShare" | "familyReports">;
}

export interface Nodes {
  mirnaIds: string[];
  diseaseIds: string[];
  reports: Reports;
}

/** Makes the network, and the vocabularies that know how well studied each of its nodes is. */
export function withVocabularies(
  { mirnaIds, diseaseIds, reports }: Nodes,
  mirnas: MirnaVocabulary,
  register: DiseaseRegister,
): Pick<Pairing, "network" | "mirnaVocabulary" | "diseaseVocabulary"> {
  const bare: Network = {
    mirnas: mirnaIds.map((id) => ({ id, families: [], clusters: [], targets: [] })),
    diseases: diseaseIds.map((id) => ({ id, name: id, ancestors: {}, genes: [] })),
    reports,
  };
  const { mirnasOf, diseasesOf } = pairsOf(bare);
  const mirnaDegrees = new Map(mirnaIds.map((id, mirna) => [id, diseasesOf[mirna].length]));
  const diseaseVocabulary = register.vocabulary(
    new Map(diseaseIds.map((id, disease) => [id, mirnasOf[disease].length])),
  );
  const names = new DiseaseNames(diseaseVocabulary);
  return {
    network: { ...bare, diseases: bare.diseases.map((disease) => names.node(disease.id) ?? disease) },
    mirnaVocabulary: { ...mirnas, degrees: Uint32Array.from(mirnas.ids, (id) => mirnaDegrees.get(id) ?? 0) },
    diseaseVocabulary,
  };
}
