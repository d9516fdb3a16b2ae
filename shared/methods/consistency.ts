import type { Workspace } from "../linalg/workspace.ts";
import type { Perturbation } from "./perturbation.ts";

type LinkKind = "associations" | "mirnaSimilarity" | "diseaseSimilarity";

interface Recovery {
  removed: number;
  /** How many of them are in the top L of all unlinked pairs, with L links removed in all. */
  recovered: number;
  /** `recovered` over `removed`, or null if none was removed. */
  consistency: number | null;
}

/** How regular a network is. Most of a bilayer network's links are similarities, so this is not an accuracy. */
export type StructuralConsistency = Record<"overall" | LinkKind, Recovery>;

/** Finds the nth largest of a stream of numbers, in space for twice that many. */
class NthLargest {
  private readonly kept: Float32Array;
  private count = 0;
  private floor = Number.NEGATIVE_INFINITY;

  constructor(
    workspace: Workspace,
    private readonly n: number,
  ) {
    this.kept = workspace.vector(2 * n);
  }

  add(value: number): void {
    if (value <= this.floor) return;
    this.kept[this.count++] = value;
    if (this.count === this.kept.length) this.settle();
  }

  /** The answer so far, or −∞ if there have been fewer than n. */
  settle(): number {
    if (this.count < this.n) return this.floor;
    this.kept
      .subarray(0, this.count)
      .sort()
      .copyWithin(0, this.count - this.n);
    this.count = this.n;
    this.floor = this.kept[0];
    return this.floor;
  }
}

/** Ranks the pairs without a link in the rest by their perturbed weight, and counts the removed links at the top. */
export function structuralConsistency(
  workspace: Workspace,
  { removed: links, remains, change }: Perturbation,
  mirnaCount: number,
): StructuralConsistency {
  const { size, count } = links;
  const removed = { overall: count, associations: 0, mirnaSimilarity: 0, diseaseSimilarity: 0 };
  const recovered = { ...removed, overall: 0 };
  workspace.scratch(() => {
    const removedScores = workspace.vector(count);
    const bestOutsideTop = new NthLargest(workspace, count + 1);
    const changeOf = change(size);
    let link = 0;
    for (let row = 0; row < size; row++) {
      const scores = changeOf(row);
      for (let column = 0; column < row; column++) if (!remains(row, column)) bestOutsideTop.add(scores[column]);
      for (const column of links.columnsOf(row)) removedScores[link++] = scores[column];
    }

    const threshold = bestOutsideTop.settle();
    link = 0;
    for (let row = 0; row < size; row++) {
      for (const column of links.columnsOf(row)) {
        const kind = row < mirnaCount ? "mirnaSimilarity" : column < mirnaCount ? "associations" : "diseaseSimilarity";
        const found = removedScores[link++] > threshold ? 1 : 0;
        removed[kind]++;
        recovered[kind] += found;
        recovered.overall += found;
      }
    }
  });
  const recoveryOf = (kind: keyof StructuralConsistency): Recovery => ({
    removed: removed[kind],
    recovered: recovered[kind],
    consistency: removed[kind] > 0 ? recovered[kind] / removed[kind] : null,
  });
  return {
    overall: recoveryOf("overall"),
    associations: recoveryOf("associations"),
    mirnaSimilarity: recoveryOf("mirnaSimilarity"),
    diseaseSimilarity: recoveryOf("diseaseSimilarity"),
  };
}
