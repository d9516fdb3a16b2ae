import type { DiseaseNode, Network } from "../network/network.ts";
import { type SimilarityRows, suppliedRows } from "./rows.ts";

/** A disease's terms are itself and its broader headings. Each level up halves a term's weight. */
function termsOf({ id, ancestors }: DiseaseNode): [term: string, weight: number][] {
  return [[id, 1], ...Object.entries(ancestors).map(([term, levels]): [string, number] => [term, 1 / 2 ** levels])];
}

const totalOf = (terms: [string, number][]): number => terms.reduce((total, [, weight]) => total + weight, 0);

/**
 * Wang's similarity of any disease to each of `diseases`: both diseases' weights on their shared terms, over all
 * their weights.
 */
export function wangSimilarity(diseases: DiseaseNode[]): SimilarityRows<DiseaseNode> {
  const holders = new Map<string, { diseases: number[]; weights: number[] }>();
  const totals = diseases.map((node, disease) => {
    const terms = termsOf(node);
    for (const [term, weight] of terms) {
      const holder = holders.get(term) ?? { diseases: [], weights: [] };
      holder.diseases.push(disease);
      holder.weights.push(weight);
      holders.set(term, holder);
    }
    return totalOf(terms);
  });
  const row = new Float32Array(diseases.length);
  return (node) => {
    const terms = termsOf(node);
    row.fill(0);
    for (const [term, weight] of terms) {
      const holder = holders.get(term);
      if (!holder) continue;
      for (let at = 0; at < holder.diseases.length; at++) row[holder.diseases[at]] += weight + holder.weights[at];
    }
    const total = totalOf(terms);
    for (let other = 0; other < row.length; other++) row[other] /= total + totals[other];
    return row;
  };
}

/** The disease similarity of MIDPE and MISIM: the supplied matrix if there is one, or else Wang's. */
export function semanticRows({ diseases, supplied }: Pick<Network, "diseases" | "supplied">): SimilarityRows {
  if (supplied?.diseases) return suppliedRows(supplied.diseases, diseases.length);
  const similarityTo = wangSimilarity(diseases);
  return (disease) => similarityTo(diseases[disease]);
}
