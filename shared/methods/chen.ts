import { meansOfRows } from "../linalg/products.ts";
import { pairsOf } from "../network/pairs.ts";
import { semanticMatrix } from "../similarity/matrices.ts";
import { defineMethod, type Method } from "./method.ts";
import { toTransitions, toVisits } from "./walk.ts";

const RESTART = 0.8;

/** Chen and Zhang (2013): a walk over similar diseases that restarts at the miRNA's known ones. */
export const chen: Method = defineMethod("chen", (network, { workspace }) => {
  const byMirna = workspace.keep(() => {
    const visits = toVisits(workspace, toTransitions(semanticMatrix(network, workspace)), 1 - RESTART);
    return meansOfRows(workspace, visits, pairsOf(network).diseasesOf).scale(RESTART);
  });
  return workspace.matrix(byMirna.columns, byMirna.rows).copy(byMirna.transposed());
});
