import type { Parameters } from "../dataset/parameters.ts";
import { type Rows, scale, sum } from "../linalg/matrix.ts";
import { meansOfRows, productRows } from "../linalg/products.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { semanticMatrix } from "../similarity/matrices.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { defineMethod, type Method, type MethodContext } from "./method.ts";
import { toTransitions, toVisits } from "./walk.ts";

/**
 * MIDPE (Xuan et al. 2015): a walk that restarts at the disease with the chance `gamma`. From a disease it crosses to
 * that disease's miRNAs with the chance `alpha`, or else moves to a similar disease. It never crosses back, so its
 * limit is a walk among diseases, one crossing, and a walk among miRNAs.
 */
export function midpeRows(network: Network, { workspace, parameters: { alpha, gamma } }: MethodContext): Rows {
  const onward = 1 - gamma;
  const afterCrossing = workspace.keep(() => {
    const amongMirnas = toVisits(workspace, toTransitions(misimMatrix(network, workspace)), onward);
    return meansOfRows(workspace, amongMirnas, pairsOf(network).mirnasOf);
  });
  const amongDiseases = toVisits(workspace, toTransitions(semanticMatrix(network, workspace)), onward * (1 - alpha));
  const rowOf = productRows(workspace, amongDiseases, afterCrossing);
  return (disease) => {
    const scores = rowOf(disease);
    scale(scores, gamma * onward * alpha);
    return scores;
  };
}

export const midpe: Method = defineMethod("midpe", (network, context) => {
  const scores = midpeRows(network, context);
  return context.workspace.matrix(network.diseases.length, network.mirnas.length).fillRows(scores);
});

/**
 * MIDPE for a disease without pairs, whose first step can only be to a similar disease. `similarity` is its row against
 * the network's diseases, and `storedRows` are their MIDPE rows in order. All scores are 0 if none is similar.
 */
export async function unseenDiseaseScores(
  similarity: Float32Array,
  storedRows: AsyncIterable<Float32Array> | Iterable<Float32Array>,
  { alpha, gamma }: Parameters,
): Promise<Float32Array> {
  // A row may be a view that its maker reuses while this one waits.
  const weights = similarity.slice();
  const share = ((1 - gamma) * (1 - alpha)) / sum(weights);
  let scores: Float64Array | undefined;
  let disease = 0;
  for await (const row of storedRows) {
    scores ??= new Float64Array(row.length);
    const weight = weights[disease++];
    if (weight > 0) for (let mirna = 0; mirna < row.length; mirna++) scores[mirna] += share * weight * row[mirna];
  }
  return new Float32Array(scores ?? []);
}
