import { EVIDENCE_KINDS } from "../api/evidence.ts";
import type { FamilyReports } from "../corpus/family-reports.ts";
import { type Headings, headingsWith } from "../network/headings.ts";
import type { DiseaseNode, Network } from "../network/network.ts";
import { compareText } from "../text.ts";
import { type EvidenceRow, type Finding, packEvidence } from "./row.ts";

/** The papers on one miRNA in one disease, under its own name or under one family name. */
export interface Study {
  disease: DiseaseNode;
  mirna: number;
  family?: string;
  /** Newest first. Empty if the source gave none. */
  pmids: number[];
}

function kindOf(
  study: Pick<Study, "disease" | "family">,
  disease: DiseaseNode,
  headingsOf: Headings,
): Finding["kind"] | undefined {
  const same = study.disease.id === disease.id;
  if (same || Object.hasOwn(headingsOf(study.disease), disease.id))
    return study.family ? "family" : same ? "direct" : "narrower";
  return !study.family && Object.hasOwn(headingsOf(disease), study.disease.id) ? "broader" : undefined;
}

function findingOf(study: Study, disease: DiseaseNode, headingsOf: Headings): Finding | undefined {
  const kind = kindOf(study, disease, headingsOf);
  const { id, name } = study.disease;
  return kind && { kind, term: { id, name, family: study.family }, pmids: study.pmids };
}

/** Orders findings about a disease by kind, then the nearest term, then the most papers. */
function strongestFirst(disease: DiseaseNode, headingsOf: Headings): (a: Finding, b: Finding) => number {
  const distance = ({ kind, term }: Finding): number =>
    term.id === disease.id ? 0 : kind === "broader" ? headingsOf(disease)[term.id] : 1;
  return (a, b) =>
    EVIDENCE_KINDS.indexOf(a.kind) - EVIDENCE_KINDS.indexOf(b.kind) ||
    distance(a) - distance(b) ||
    b.pmids.length - a.pmids.length ||
    compareText(a.term.name, b.term.name);
}

/** What studies of one miRNA say about a disease, strongest first. */
function findingsIn(studies: Study[], disease: DiseaseNode, headingsOf: Headings): Finding[] {
  const findings: Finding[] = [];
  for (const study of studies) {
    const finding = findingOf(study, disease, headingsOf);
    if (finding) findings.push(finding);
  }
  return findings.sort(strongestFirst(disease, headingsOf));
}

/** Sorted reports, gathered into runs that share a disease and a name. */
function runsOf(
  { disease, pmid }: { disease: Uint32Array; pmid: Uint32Array },
  name: Uint32Array,
  keep: (disease: number, name: number) => boolean,
): { disease: number; name: number; pmids: number[] }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (let report = disease.length - 1; report >= 0; report--) {
    if (!keep(disease[report], name[report])) continue;
    const continues = disease[report] === disease[report + 1] && name[report] === name[report + 1];
    if (!continues) runs.push({ disease: disease[report], name: name[report], pmids: [] });
    if (pmid[report] > 0) runs[runs.length - 1].pmids.push(pmid[report]);
  }
  return runs;
}

/** Tells what is already published about a pair: for the disease, a subtype, a broader term or the miRNA's family. */
export class Literature {
  readonly #network: Network;
  readonly #headingsOf: Headings;
  readonly #families: FamilyReports;
  readonly #familyDiseases: (DiseaseNode | undefined)[];
  readonly #familyMembers: number[][];

  /** `nodeOf` also knows the diseases that have family reports but no pair. */
  constructor(network: Network, families: FamilyReports, nodeOf: (id: string) => DiseaseNode | undefined) {
    const mirnas = new Map(network.mirnas.map(({ id }, mirna) => [id, mirna]));
    this.#network = network;
    this.#headingsOf = headingsWith(nodeOf);
    this.#families = families;
    this.#familyDiseases = families.diseaseIds.map(nodeOf);
    this.#familyMembers = families.names.map(({ candidates }) => candidates.flatMap((id) => mirnas.get(id) ?? []));
  }

  /** The strongest finding for each miRNA. */
  aboutDisease(disease: DiseaseNode): EvidenceRow {
    const compare = strongestFirst(disease, this.#headingsOf);
    const strongest = this.#network.mirnas.map((): Finding | undefined => undefined);
    for (const study of this.#studies((other) => kindOf({ disease: other }, disease, this.#headingsOf) !== undefined)) {
      const [finding, rival] = [findingOf(study, disease, this.#headingsOf), strongest[study.mirna]];
      if (finding && (!rival || compare(finding, rival) < 0)) strongest[study.mirna] = finding;
    }
    return packEvidence(strongest);
  }

  /** The strongest finding for each disease. */
  aboutMirna(mirna: number): EvidenceRow {
    const studies = this.studiesOf(mirna);
    return packEvidence(this.#network.diseases.map((disease) => findingsIn(studies, disease, this.#headingsOf)[0]));
  }

  /** Every finding, strongest first. */
  aboutPair(disease: DiseaseNode, mirna: number): Finding[] {
    return findingsIn(this.studiesOf(mirna), disease, this.#headingsOf);
  }

  studiesOf(mirna: number): Study[] {
    return this.#studies(
      () => true,
      (other) => other === mirna,
    );
  }

  #studies(keepDisease: (disease: DiseaseNode) => boolean, keepMirna = (_: number): boolean => true): Study[] {
    const { diseases, reports } = this.#network;
    const kept = diseases.map(keepDisease);
    const own = runsOf(reports, reports.mirna, (disease, mirna) => kept[disease] && keepMirna(mirna));
    const familyDiseases = this.#familyDiseases.map((disease) =>
      disease && keepDisease(disease) ? disease : undefined,
    );
    const shared = runsOf(this.#families, this.#families.name, (disease) => familyDiseases[disease] !== undefined);
    return [
      ...own.map(({ disease, name, pmids }) => ({ disease: diseases[disease], mirna: name, pmids })),
      ...shared.flatMap(({ disease, name, pmids }) => {
        const study = {
          disease: familyDiseases[disease] as DiseaseNode,
          family: this.#families.names[name].name,
          pmids,
        };
        return this.#familyMembers[name].filter(keepMirna).map((mirna) => ({ ...study, mirna }));
      }),
    ];
  }
}
