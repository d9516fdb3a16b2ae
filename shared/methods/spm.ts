import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix } from "../linalg/matrix.ts";
import { addScaled } from "../linalg/products.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { seededRandom } from "../random.ts";
import { bilayerOf } from "./bilayer.ts";
import { type StructuralConsistency, structuralConsistency } from "./consistency.ts";
import { type LinkChoice, randomTenth } from "./link-removal.ts";
import { defineMethod, type Method, type MethodContext } from "./method.ts";
import { type Perturbation, perturb } from "./perturbation.ts";

/** A round's number, which seeds its random tenth, or else the links themselves. */
type Draw = number | LinkChoice;

/** The most eigenpairs that a round uses. SPM is exact when that is the number of nodes. */
export function spmEigenpairsUsed(nodeCount: number, { spmExactUpTo, spmEigenpairs }: Parameters): number {
  return nodeCount <= spmExactUpTo ? nodeCount : Math.min(nodeCount, spmEigenpairs);
}

function perturbBilayer(network: Network, { workspace, parameters, seed }: MethodContext, draw: Draw): Perturbation {
  const nodeCount = network.mirnas.length + network.diseases.length;
  return perturb(workspace, {
    nodeCount,
    network: () => bilayerOf(network, workspace, parameters),
    choice: typeof draw === "number" ? randomTenth(seededRandom(seed, `spm round ${draw}`)) : draw,
    eigenpairs: spmEigenpairsUsed(nodeCount, parameters),
  });
}

/** The miRNA-disease block of the perturbed network: the pairs that were not removed, plus the change. */
function pairScores(network: Network, { links, change }: Perturbation): Matrix {
  const mirnaCount = network.mirnas.length;
  const scores = change([mirnaCount, mirnaCount + network.diseases.length], [0, mirnaCount]);
  pairsOf(network).mirnasOf.forEach((mirnas, disease) => {
    const removed = links.removed.columnsOf(mirnaCount + disease);
    const row = scores.row(disease);
    for (const mirna of mirnas) if (!removed.includes(mirna)) row[mirna] += 1;
  });
  return scores;
}

/** One draw's scores, diseases × miRNAs. SPM is the mean of rounds 0 to `spmRounds` − 1. */
export function spmRound(network: Network, context: MethodContext, draw: Draw): Matrix {
  return context.workspace.keep(() => pairScores(network, perturbBilayer(network, context, draw)));
}

/** The same scores, and the structural consistency that the same decomposition gives. */
export function spmRoundWithConsistency(
  network: Network,
  context: MethodContext,
  draw: Draw,
): { scores: Matrix; consistency: StructuralConsistency } {
  let consistency!: StructuralConsistency;
  const scores = context.workspace.keep(() => {
    const perturbation = perturbBilayer(network, context, draw);
    consistency = structuralConsistency(context.workspace, perturbation, network.mirnas.length);
    return pairScores(network, perturbation);
  });
  return { scores, consistency };
}

/** SPM (Zeng et al. 2018): the structural perturbation of the miRNA-disease bilayer network, averaged over draws. */
export const spm: Method = defineMethod("spm", (network, context) => {
  const { workspace, parameters } = context;
  const total = spmRound(network, context, 0);
  for (let round = 1; round < parameters.spmRounds; round++) {
    workspace.scratch(() => addScaled(workspace, total.values, spmRound(network, context, round).values));
  }
  return total.scale(1 / parameters.spmRounds);
});
