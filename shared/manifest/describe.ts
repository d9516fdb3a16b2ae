import type { ReadingSummary } from "../corpus/report.ts";
import type { BuildPlan } from "../dataset/plan.ts";
import { ALGORITHM_VERSION } from "../dataset/planning.ts";
import type { MergeRecord } from "../merge/record.ts";
import { spmEigenpairsUsed } from "../methods/spm.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { FORMAT_VERSION } from "../release/layout.ts";
import { partWeights } from "../similarity/combined.ts";
import { usesGenes } from "../similarity/genes.ts";
import { counted } from "../text.ts";
import type { Manifest } from "./schema.ts";

const PAPERS =
  "Xuan P et al. (2015) Prediction of potential disease-associated microRNAs based on random walk, Bioinformatics 31; " +
  "Zeng X et al. (2018) Prediction of potential disease-associated microRNAs using structural perturbation method, " +
  "Bioinformatics 34";

const FITS = {
  "later papers": "fitted to predict later from earlier papers",
  "random split": "fitted on a random split of the pairs",
  nothing: "with fixed default weights",
};

function similarityOf(network: Network, plan: BuildPlan): Manifest["similarity"] {
  const { diseases, supplied } = network;
  const parts = Object.entries(partWeights(network, plan.parameters)).filter(([, weight]) => weight > 0);
  const semantic = diseases.some(({ ancestors }) => Object.keys(ancestors).length > 0) ? (["semantic"] as const) : [];
  return {
    mirnas: supplied?.mirnas ? { supplied: 1 } : Object.fromEntries(parts),
    diseases: supplied?.diseases ? ["supplied"] : [...semantic, ...(usesGenes(network) ? (["genes"] as const) : [])],
  };
}

export interface Built {
  network: Network;
  summary: ReadingSummary;
  merge: MergeRecord;
  objects: Manifest["objects"];
}

export function describeRelease(plan: BuildPlan, { network, summary, merge, objects }: Built): Manifest {
  const { id, dataset, notice, sources, parameters, seed, untilPmid } = plan;
  const { newestPmid, ...reading } = summary;
  const counts = {
    mirnas: network.mirnas.length,
    diseases: network.diseases.length,
    pairs: pairsOf(network).count,
    papers: new Set(network.reports.pmid.filter((pmid) => pmid > 0)).size,
  };
  const nodes = counts.mirnas + counts.diseases;
  const eigenpairs = spmEigenpairsUsed(nodes, parameters);
  const exact = eigenpairs === nodes;
  const pairSources = sources.filter(({ role }) => role.endsWith("associations"));
  const credit = `Pairs: ${[...new Set(pairSources.map(({ file, terms }) => terms ?? file))].join("; ")}`;
  const { fittedOn } = merge.model;
  const methods =
    `Candidates were ranked with mirlink (release ${id}; dataset ${dataset}, ${counted(counts.pairs, "pair")} among ` +
    `${counted(counts.mirnas, "miRNA")} and ${counted(counts.diseases, "disease")}), which merges MIDP and MIDPE ` +
    `(Xuan et al. 2015), SPM (Zeng et al. 2018${exact ? "" : `; leading ${eigenpairs} eigenpairs`}), popularity and ` +
    `a context score by a logistic model ${FITS[fittedOn]}.`;
  return {
    formatVersion: FORMAT_VERSION,
    algorithmVersion: ALGORITHM_VERSION,
    id,
    dataset,
    notice,
    credit,
    citation: `mirlink release ${id} (${dataset}). ${credit.replace(/\.$/, "")}. Methods: ${PAPERS}.`,
    methods,
    counts,
    newestPmid: newestPmid ?? undefined,
    untilPmid,
    sources,
    reading,
    parameters,
    seed,
    similarity: similarityOf(network, plan),
    spm: { exact, eigenpairs, consistency: merge.consistency },
    merge: { fittedOn },
    trackRecord: merge.trackRecord,
    objects,
  };
}
