import type { Parameters } from "../dataset/parameters.ts";
import { spmEigenpairsUsed } from "./spm.ts";

// Packing buffers, panels of reflectors and single rows.
const FLOATS_PER_NODE = 256;
const FIXED_BYTES = 1024 * 1024;

/**
 * An arena in which any method can score a network of this size, whatever its pairs, with SPM's rounds run in one
 * call. Typical data needs less, and what is never used costs nothing.
 */
export function workspaceBytes(counts: { mirnas: number; diseases: number }, parameters: Parameters): number {
  const { mirnas, diseases } = counts;
  const nodes = mirnas + diseases;
  const eigenpairs = spmEigenpairsUsed(nodes, parameters);
  const scores = mirnas * diseases;
  const triangle = (nodes * nodes) / 2;
  const vectors = eigenpairs * nodes;

  const midp = Math.max(3 * mirnas * mirnas, 2 * mirnas * mirnas + scores);
  const twoSided = 2 * scores + Math.max(mirnas * mirnas, diseases * diseases);
  const removedLinks = triangle / 4;
  const decomposing = triangle + Math.max(mirnas * mirnas, vectors);
  const perturbing = 2 * vectors + Math.max(eigenpairs * eigenpairs, scores, triangle / 3);
  const spm = scores + removedLinks + Math.max(decomposing, perturbing);
  const floats = Math.max(midp, twoSided, spm) + FLOATS_PER_NODE * nodes;
  return Math.ceil(floats) * Float32Array.BYTES_PER_ELEMENT + FIXED_BYTES;
}
