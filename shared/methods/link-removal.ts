import { SparseMatrix } from "../linalg/sparse.ts";
import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Random } from "../random.ts";

/** Given the number of links, says of each in turn whether it is removed. At most a tenth of all node pairs may be. */
export type LinkChoice = (linkCount: number) => (row: number, column: number) => boolean;

/** Exactly a tenth of the links, rounded down, with every such set as likely as any other. */
export function randomTenth(random: Random): LinkChoice {
  return (linkCount) => {
    let unseen = linkCount;
    let wanted = Math.floor(linkCount / 10);
    return () => {
      const chosen = random() * unseen-- < wanted;
      if (chosen) wanted--;
      return chosen;
    };
  };
}

const pairsAmong = (nodes: number): number => (nodes * (nodes - 1)) / 2;

/** The links that were taken out of a network, and a memory of where it had any. Rows are greater than columns. */
export class LinkRemoval {
  readonly removed: SparseMatrix;
  private readonly linked: Uint32Array;

  constructor(workspace: Workspace, nodeCount: number) {
    this.removed = new SparseMatrix(workspace, nodeCount, Math.ceil(pairsAmong(nodeCount) / 10));
    this.linked = workspace.integers(Math.ceil(pairsAmong(nodeCount) / 32));
  }

  takeFrom(network: SymmetricMatrix, choice: LinkChoice): void {
    const isChosen = choice(this.markLinks(network));
    for (let row = 0; row < network.size; row++) {
      const weights = network.lowerRow(row);
      for (let column = 0; column < row; column++) {
        if (weights[column] === 0 || !isChosen(row, column)) continue;
        this.removed.append(column, weights[column]);
        weights[column] = 0;
      }
      this.removed.endRow(row);
    }
  }

  wasLinked(row: number, column: number): boolean {
    const pair = pairsAmong(row) + column;
    return (this.linked[pair >>> 5] & (1 << (pair & 31))) !== 0;
  }

  private markLinks(network: SymmetricMatrix): number {
    let count = 0;
    for (let row = 0, pair = 0; row < network.size; row++) {
      const weights = network.lowerRow(row);
      for (let column = 0; column < row; column++, pair++) {
        if (weights[column] === 0) continue;
        this.linked[pair >>> 5] |= 1 << (pair & 31);
        count++;
      }
    }
    return count;
  }
}
