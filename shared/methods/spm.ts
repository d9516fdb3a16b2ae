import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix, Rows } from "../linalg/matrix.ts";
import { addScaled } from "../linalg/products.ts";
import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { seededRandom } from "../random.ts";
import { bilayerOf } from "./bilayer.ts";
import { type LinkChoice, randomTenth } from "./link-removal.ts";
import { defineMethod, type Method, type MethodContext } from "./method.ts";
import { type Perturbation, perturb } from "./perturbation.ts";

/** A round's number, which seeds its random tenth, or else the links themselves. */
type Draw = number | LinkChoice;

/** The most eigenpairs that a round uses. SPM is exact when that is the number of nodes. */
export function spmEigenpairsUsed(nodeCount: number, { spmExactUpTo, spmEigenpairs }: Parameters): number {
  return nodeCount <= spmExactUpTo ? nodeCount : Math.min(nodeCount, spmEigenpairs);
}

/** Uses up the bilayer, which must be the last thing in the workspace. */
export function perturbBilayer(bilayer: SymmetricMatrix, context: MethodContext, draw: Draw): Perturbation {
  return perturb(context.workspace, bilayer, {
    choice: typeof draw === "number" ? randomTenth(seededRandom(context.seed, `spm round ${draw}`)) : draw,
    eigenpairs: spmEigenpairsUsed(bilayer.size, context.parameters),
  });
}

/** Diseases × miRNAs of the perturbed network: the pairs that were not removed, plus the change. */
export function pairScores(network: Network, { remains, change }: Perturbation): Rows {
  const mirnaCount = network.mirnas.length;
  const { mirnasOf } = pairsOf(network);
  const changeOf = change(mirnaCount);
  return (disease) => {
    const scores = changeOf(mirnaCount + disease);
    for (const mirna of mirnasOf[disease]) if (remains(mirnaCount + disease, mirna)) scores[mirna] += 1;
    return scores;
  };
}

/** One draw's scores, diseases × miRNAs. SPM is the mean of rounds 0 to `spmRounds` − 1. */
export function spmRound(network: Network, context: MethodContext, draw: Draw): Matrix {
  const { workspace, parameters } = context;
  return workspace.keep(() => {
    const scores = pairScores(network, perturbBilayer(bilayerOf(network, workspace, parameters), context, draw));
    return workspace.matrix(network.diseases.length, network.mirnas.length).fillRows(scores);
  });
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
