import { meansOfRows } from "../linalg/products.ts";
import { pairsOf } from "../network/pairs.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { defineMethod, type Method } from "./method.ts";
import { toTransitions, toVisits } from "./walk.ts";

const RESTART = 0.9;

/** RWRMDA (Chen et al. 2012): a walk over similar miRNAs that restarts at the disease's known ones. */
export const rwrmda: Method = defineMethod("rwrmda", (network, { workspace }) => {
  const visits = toVisits(workspace, toTransitions(misimMatrix(network, workspace)), 1 - RESTART);
  return meansOfRows(workspace, visits, pairsOf(network).mirnasOf).scale(RESTART);
});
