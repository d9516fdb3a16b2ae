/** A family or cluster name as a source wrote it, and the miRNAs that it may mean. */
export interface FamilyName {
  name: string;
  candidates: string[];
}

/**
 * The release file `familyReports`: rows that name a family or a cluster. They are evidence, never pairs. There is one
 * entry per distinct (disease, name, PMID), in that order. A disease here need not be a node of the network.
 */
export interface FamilyReports {
  diseaseIds: string[];
  names: FamilyName[];
  disease: Uint32Array;
  name: Uint32Array;
  /** 0 where none was given. */
  pmid: Uint32Array;
}

export interface FamilyReport extends FamilyName {
  pmid: number;
}

export function familyReportsOf(reports: FamilyReports, diseaseId: string): FamilyReport[] {
  const disease = reports.diseaseIds.indexOf(diseaseId);
  const found: FamilyReport[] = [];
  for (let at = reports.disease.indexOf(disease); at >= 0 && reports.disease[at] === disease; at++) {
    found.push({ ...reports.names[reports.name[at]], pmid: reports.pmid[at] });
  }
  return found;
}
