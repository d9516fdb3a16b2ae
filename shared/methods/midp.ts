import { invert } from "../linalg/inverse.ts";
import { type Matrix, normalise, sum } from "../linalg/matrix.ts";
import { addScaled, multiply } from "../linalg/products.ts";
import type { Workspace } from "../linalg/workspace.ts";
import { pairsOf } from "../network/pairs.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { defineMethod, type Method } from "./method.ts";
import { toTransitions, toVisits } from "./walk.ts";

/**
 * MIDP (Xuan et al. 2015): a walk over similar miRNAs that restarts at the disease's known ones, the seeds. A seed
 * passes on `rQ` of its mass and any other miRNA `rU`.
 *
 * Diseases differ only in which miRNAs are seeds. So the walk in which all pass on `rU` is solved once, and each
 * disease adds a correction as small as its set of seeds.
 */
export const midp: Method = defineMethod("midp", (network, { workspace, parameters: { rQ, rU } }) => {
  const size = network.mirnas.length;
  // Row i: all the visits that follow when miRNA i passes on one unit of mass.
  const spread = workspace.keep(() => {
    const transitions = toTransitions(misimMatrix(network, workspace));
    const visits = toVisits(workspace, workspace.matrix(size, size).copy(transitions), rU);
    return multiply(workspace, transitions, visits);
  });
  const scores = workspace.matrix(network.diseases.length, size);
  pairsOf(network).mirnasOf.forEach((seeds, disease) => {
    const row = scores.row(disease);
    // With one unit starting at each seed, `rU` of that unit and the surplus on all of its visits is passed on.
    visitsToSeeds(workspace, spread, seeds, rQ, rU).forEach((visits, index) => {
      row[seeds[index]] += 1;
      addScaled(workspace, row, spread.row(seeds[index]), rU + (rQ - rU) * visits);
    });
    normalise(row);
  });
  return scores;
});

/** Solves visits = 1 + (rU + (rQ − rU)·visits)·spread among the seeds. */
function visitsToSeeds(workspace: Workspace, spread: Matrix, seeds: number[], rQ: number, rU: number): number[] {
  return workspace.scratch(() => {
    const arriving = workspace.matrix(seeds.length, seeds.length);
    arriving.fillRows((to) => seeds.map((from) => spread.get(from, seeds[to])));
    const withoutSurplus = workspace.matrix(seeds.length, 1).fillRows((to) => [1 + rU * sum(arriving.row(to))]);
    const feedback = invert(workspace, arriving.scale(rU - rQ).addToDiagonal(1));
    return [...multiply(workspace, feedback, withoutSurplus).values];
  });
}
