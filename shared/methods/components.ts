import type { SymmetricMatrix } from "../linalg/symmetric.ts";

/** A label for each node, the same for two nodes if a path of links joins them. */
export function componentsOf(network: SymmetricMatrix): number[] {
  const labels: number[] = [];
  const joined = new Int32Array(network.size).fill(-1);
  for (let node = 0; node < network.size; node++) {
    // The new node gives its number to every component that it touches.
    const weights = network.lowerRow(node);
    for (let earlier = 0; earlier < node; earlier++) if (weights[earlier] !== 0) joined[labels[earlier]] = node;
    for (let earlier = 0; earlier < node; earlier++) if (joined[labels[earlier]] === node) labels[earlier] = node;
    labels.push(node);
  }
  return labels;
}
