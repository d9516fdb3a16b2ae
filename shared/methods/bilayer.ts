import type { Parameters } from "../dataset/parameters.ts";
import { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { geneBasedRows } from "../similarity/genes.ts";
import { combinedMatrix } from "../similarity/matrices.ts";

/** SPM's network: miRNAs and then diseases, joined by their similarities and by the known pairs. */
export function bilayerOf(network: Network, workspace: Workspace, parameters: Parameters): SymmetricMatrix {
  const mirnaCount = network.mirnas.length;
  const bilayer = new SymmetricMatrix(workspace, mirnaCount + network.diseases.length);
  workspace.scratch(() => {
    const similarity = combinedMatrix(network, workspace, parameters);
    for (let mirna = 0; mirna < mirnaCount; mirna++) {
      bilayer.lowerRow(mirna).set(similarity.row(mirna).subarray(0, mirna + 1));
    }
  });
  const similarityOf = geneBasedRows(network);
  pairsOf(network).mirnasOf.forEach((mirnas, disease) => {
    const row = bilayer.lowerRow(mirnaCount + disease);
    for (const mirna of mirnas) row[mirna] = 1;
    row.set(similarityOf(disease).subarray(0, disease + 1), mirnaCount);
  });
  return bilayer;
}
