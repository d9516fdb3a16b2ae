/** Turns each node's list of numbered items around: the nodes that hold an item, in ascending order. */
export class Holders {
  /** Item i's holders are `nodes[start[i]]` up to `nodes[start[i + 1]]`. */
  readonly start: Uint32Array;
  readonly nodes: Uint32Array;

  constructor(lists: number[][], itemCount: number = 1 + largestOf(lists)) {
    const start = new Uint32Array(itemCount + 1);
    for (const list of lists) for (const item of list) start[item]++;
    for (let item = 1; item <= itemCount; item++) start[item] += start[item - 1];
    this.nodes = new Uint32Array(start[itemCount]);
    for (let node = lists.length - 1; node >= 0; node--) {
      for (const item of lists[node]) this.nodes[--start[item]] = node;
    }
    this.start = start;
  }

  /** For each node, how many of these items it holds. */
  count(items: number[], counts: Float32Array): Float32Array {
    const { start, nodes } = this;
    counts.fill(0);
    for (const item of items) for (let at = start[item]; at < start[item + 1]; at++) counts[nodes[at]]++;
    return counts;
  }
}

function largestOf(lists: number[][]): number {
  return lists.reduce((largest, list) => list.reduce((a, b) => Math.max(a, b), largest), -1);
}
