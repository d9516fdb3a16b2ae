/** One node's similarity to every node of its kind. The array is overwritten by the next call, so copy what must last. */
export type SimilarityRows<Node = number> = (node: Node) => Float32Array;

export function suppliedRows(values: Float32Array, size: number): SimilarityRows {
  return (node) => values.subarray(node * size, (node + 1) * size);
}
