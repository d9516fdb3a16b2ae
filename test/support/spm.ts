import { bilayerOf } from "../../shared/methods/bilayer.ts";
import { structuralConsistency } from "../../shared/methods/consistency.ts";
import { pairScores, perturbBilayer } from "../../shared/methods/spm.ts";

/** One draw's scores and structural consistency from one decomposition, as in a build's first round. */
export function spmRoundWithConsistency(network, context, draw) {
  const { workspace, parameters } = context;
  const perturbation = perturbBilayer(bilayerOf(network, workspace, parameters), context, draw);
  const consistency = structuralConsistency(workspace, perturbation, network.mirnas.length);
  const scores = workspace.matrix(network.diseases.length, network.mirnas.length);
  return { scores: scores.fillRows(pairScores(network, perturbation)), consistency };
}
