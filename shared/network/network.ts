export interface MirnaNode {
  /** The hairpin's name with its genomic copies merged, such as `hsa-mir-125b`. */
  id: string;
  families: string[];
  /** One label per cluster that any of its copies lies in. */
  clusters: string[];
  /** Target genes, as ascending numbers that mean the same gene throughout one network. */
  targets: number[];
}

export interface DiseaseNode {
  /** `MESH:D008175`, or `LOCAL:…` for a name that MeSH lacks. */
  id: string;
  name: string;
  /** Each broader heading's id, with the fewest levels up to it. The disease itself is not listed. */
  ancestors: Record<string, number>;
  /** Its genes, as ascending rows of the network's `geneLinks`. */
  genes: number[];
}

/** One entry per distinct (disease, miRNA, PMID), in that order. A PMID of 0 means that none was given. */
export interface Reports {
  disease: Uint32Array;
  mirna: Uint32Array;
  pmid: Uint32Array;
}

/** Symmetric links among disease genes, scaled to 0..1. Gene g's links are `start[g]` up to `start[g + 1]`. */
export interface GeneLinks {
  start: Uint32Array;
  neighbour: Uint32Array;
  weight: Float32Array;
}

/** Ready-made symmetric similarity, row by row. It cannot be rebuilt from training pairs. */
export interface SuppliedSimilarity {
  mirnas?: Float32Array;
  diseases?: Float32Array;
}

/**
 * Everything that a method may see. Only `reports` says which pairs are known, and similarity is derived from it
 * on demand, so a network with fewer reports cannot leak the others.
 */
export interface Network {
  mirnas: MirnaNode[];
  diseases: DiseaseNode[];
  reports: Reports;
  geneLinks?: GeneLinks;
  supplied?: SuppliedSimilarity;
}

/** The same nodes with only some of the reports. */
export function withReports(network: Network, keep: (report: number) => boolean): Network {
  const { disease, mirna, pmid } = network.reports;
  const kept = disease.map((_, report) => report).filter(keep);
  const pick = (column: Uint32Array): Uint32Array => kept.map((report) => column[report]);
  return { ...network, reports: { disease: pick(disease), mirna: pick(mirna), pmid: pick(pmid) } };
}
