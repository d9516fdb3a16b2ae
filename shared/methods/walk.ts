import { invert } from "../linalg/inverse.ts";
import { type Matrix, normalise } from "../linalg/matrix.ts";
import type { Workspace } from "../linalg/workspace.ts";

/** Turns similarities, in place, into the chances of stepping from a row's node to each other node. */
export function toTransitions(similarity: Matrix): Matrix {
  for (let node = 0; node < similarity.rows; node++) {
    similarity.set(node, node, 0);
    normalise(similarity.row(node));
  }
  return similarity;
}

/**
 * Turns transitions T, in place, into (I − onward·T)⁻¹: how often a walk from a row's node is expected to visit each
 * node, if it goes on from every node with the chance `onward`. This is the limit of a walk with restart, for all
 * starts at once.
 */
export function toVisits(workspace: Workspace, transitions: Matrix, onward: number): Matrix {
  return invert(workspace, transitions.scale(-onward).addToDiagonal(1));
}
