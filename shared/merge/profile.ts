import type { Matrix } from "../linalg/matrix.ts";
import type { Network } from "../network/network.ts";
import { type Pairs, pairsOf } from "../network/pairs.ts";
import { attention, type NodeProfile } from "./features.ts";
import { recentCreditsOf } from "./papers.ts";

/** Added to every usual score as a share of their mean, so that a barely connected miRNA gets no huge lift. */
const SHRINKAGE = 0.05;
const NEVER_ZERO = 1e-12;

/** Each miRNA's mean score over the diseases it is not known for, which count by their number of miRNAs. */
function usualScores(scores: Matrix, { mirnasOf, count }: Pairs): Float32Array {
  const sums = new Float64Array(scores.columns);
  const weights = new Float64Array(scores.columns).fill(count);
  const row = new Float32Array(scores.columns);
  mirnasOf.forEach((known, disease) => {
    row.set(scores.row(disease));
    for (const mirna of known) {
      row[mirna] = 0;
      weights[mirna] -= known.length;
    }
    for (let mirna = 0; mirna < row.length; mirna++) sums[mirna] += known.length * row[mirna];
  });
  const means = sums.map((sum, mirna) => sum / Math.max(1, weights[mirna]));
  const floor = (SHRINKAGE * means.reduce((sum, mean) => sum + mean, 0)) / means.length + NEVER_ZERO;
  return Float32Array.from(means, (mean) => mean + floor);
}

export function profileOf(network: Network, walks: Record<"midp" | "midpe", Matrix>): NodeProfile {
  const pairs = pairsOf(network);
  const credits = recentCreditsOf(network.reports);
  const attentionOf = (nodes: Uint32Array, count: number): Float32Array => {
    const papers = new Float64Array(count);
    nodes.forEach((node, report) => {
      papers[node] += credits[report];
    });
    return Float32Array.from(papers, attention);
  };
  return {
    mirnaDegrees: Uint32Array.from(pairs.diseasesOf, ({ length }) => length),
    mirnaLogDegrees: Float32Array.from(pairs.diseasesOf, ({ length }) => Math.log(1 + length)),
    mirnaAttention: attentionOf(network.reports.mirna, network.mirnas.length),
    diseaseAttention: attentionOf(network.reports.disease, network.diseases.length),
    usualMidp: usualScores(walks.midp, pairs),
    usualMidpe: usualScores(walks.midpe, pairs),
  };
}
