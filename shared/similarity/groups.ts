/** For each node, the nodes that share a label with it, such as a family. A node with any label is in its own group. */
export function groupsOf(labels: string[][]): number[][] {
  const members = new Map<string, number[]>();
  labels.forEach((own, node) => {
    for (const label of own)
      members
        .set(label, members.get(label) ?? [])
        .get(label)
        ?.push(node);
  });
  const membersOf = (label: string): number[] => members.get(label) ?? [];
  return labels.map((own) => (own.length === 1 ? membersOf(own[0]) : [...new Set(own.flatMap(membersOf))]));
}
