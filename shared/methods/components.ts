import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";

/** A label for each node, the same for two nodes if a path of links joins them. */
export function componentsOf(workspace: Workspace, network: SymmetricMatrix): Uint32Array {
  const labels = workspace.integers(network.size);
  const joined = workspace.integers(network.size);
  for (let node = 0; node < network.size; node++) {
    // The new node gives its number to every component that it touches.
    const weights = network.lowerRow(node);
    for (let earlier = 0; earlier < node; earlier++) if (weights[earlier] !== 0) joined[labels[earlier]] = node;
    for (let earlier = 0; earlier < node; earlier++) if (joined[labels[earlier]] === node) labels[earlier] = node;
    labels[node] = node;
  }
  return labels;
}
