import { loadKernels } from "../../infra/kernels.ts";
import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { WORKER_ARENA_BYTES } from "../../shared/limits.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";

export const kernels = await loadKernels();

export const testWorkspace = (bytes = WORKER_ARENA_BYTES) => new Workspace(kernels, bytes);

/** What a method needs besides a network, with these parameters changed. */
export const testContext = (parameters = {}, workspace = testWorkspace()) => ({
  workspace,
  parameters: { ...DEFAULT_PARAMETERS, ...parameters },
  seed: 1,
});

/** A matrix as plain arrays. */
export const rowsOf = (matrix) => Array.from({ length: matrix.rows }, (_, row) => [...matrix.row(row)]);

/** The largest difference between two vectors or matrices of plain arrays, as a share of the largest expected value. */
export function relativeError(actual, expected) {
  const [got, wanted] = [[...actual].flat(), [...expected].flat()];
  if (got.length !== wanted.length) return Number.POSITIVE_INFINITY;
  const largest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return largest(wanted.map((value, index) => value - got[index])) / (largest(wanted) || 1);
}
