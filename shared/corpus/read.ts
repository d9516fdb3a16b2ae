import type { BuildInputs } from "../dataset/plan.ts";
import type { DiseaseVocabulary, MeshVocabulary } from "../names/disease-vocabulary.ts";
import type { MirnaVocabulary } from "../names/mirna-vocabulary.ts";
import type { MirnaNode, Network } from "../network/network.ts";
import { readAssociationRows } from "./associations.ts";
import { annotateDiseases, type DiseaseGenes } from "./disease-genes.ts";
import type { FamilyReports } from "./family-reports.ts";
import { readMatrices } from "./matrices.ts";
import { readMesh } from "./mesh.ts";
import { readMirbase } from "./mirbase.ts";
import { annotateMirnas } from "./mirna-annotations.ts";
import type { NoteWriter } from "./note-writer.ts";
import { withOtherNames } from "./other-names.ts";
import type { Pairing } from "./pairing.ts";
import type { Conflict, NameReport } from "./report.ts";
import { type OpenSource, type PlacedReport, Sources } from "./tally.ts";

export interface Corpus {
  network: Network;
  familyReports: FamilyReports;
  mirnaVocabulary: MirnaVocabulary;
  diseaseVocabulary: DiseaseVocabulary;
  report: NameReport;
}

const CONFLICT_EXAMPLES = 10;

export function readPairing(
  sources: Sources,
  mesh: MeshVocabulary,
  mirbase?: MirnaVocabulary,
  notes?: NoteWriter,
): Promise<Pairing> {
  return sources.has("matrices.associations")
    ? readMatrices(sources, mesh)
    : readAssociationRows(sources, mesh, mirbase, notes);
}

export function annotated(network: Network, mirnas: MirnaNode[], { genes, geneLinks }: DiseaseGenes): Network {
  return {
    ...network,
    mirnas,
    diseases: network.diseases.map((disease, at) => ({ ...disease, genes: genes[at] })),
    geneLinks,
  };
}

export function reportOf(
  { network, names, coverage }: Pick<Pairing, "network" | "names" | "coverage">,
  conflicts: Conflict[],
  reports: PlacedReport[],
): NameReport {
  const summary = {
    sources: reports.toSorted(([a], [b]) => a - b).map(([, report]) => report),
    ...coverage,
    newestPmid: network.reports.pmid.reduce((newest, pmid) => Math.max(newest, pmid), 0) || null,
    conflicts: { count: conflicts.length, examples: conflicts.slice(0, CONFLICT_EXAMPLES) },
  };
  return { summary, names, conflicts };
}

/** All that a build's reading steps make but the notes, in one call and without a store. */
export async function readCorpus(inputs: BuildInputs, openSource: OpenSource): Promise<Corpus> {
  const sources = new Sources(inputs, openSource);
  const { mesh, conflicts } = await withOtherNames(sources, await readMesh(sources));
  const mirbase = await readMirbase(sources);
  const pairing = await readPairing(sources, mesh, mirbase);
  const { network, familyReports, mirnaVocabulary, diseaseVocabulary } = pairing;
  const mirnas = await annotateMirnas(
    sources,
    network.mirnas.map(({ id }) => id),
    mirbase ?? mirnaVocabulary,
  );
  const genes = await annotateDiseases(
    sources,
    network.diseases.map(({ id }) => id),
    diseaseVocabulary,
  );
  const report = reportOf(pairing, conflicts, sources.reports());
  return { network: annotated(network, mirnas, genes), familyReports, mirnaVocabulary, diseaseVocabulary, report };
}
