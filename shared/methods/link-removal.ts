import type { SparseRows } from "../linalg/sparse.ts";
import type { SymmetricMatrix } from "../linalg/symmetric.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Random } from "../random.ts";

/** Given the number of links, says of each in turn whether it is removed. */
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

/** The links that were taken out of a network, and a bit for each pair of nodes that is still linked. */
export type Removal = SparseRows & { remaining: Uint32Array };

/** The row must be greater than the column. */
export function remains({ remaining }: Pick<Removal, "remaining">, row: number, column: number): boolean {
  const pair = pairsAmong(row) + column;
  return (remaining[pair >>> 5] & (1 << (pair & 31))) !== 0;
}

function countLinks(network: SymmetricMatrix): number {
  let count = 0;
  for (let row = 0; row < network.size; row++) {
    const weights = network.lowerRow(row);
    for (let column = 0; column < row; column++) if (weights[column] !== 0) count++;
  }
  return count;
}

/** Marks the links that are not chosen, and returns how many are. */
function markRemaining(network: SymmetricMatrix, choice: LinkChoice, remaining: Uint32Array): number {
  const isChosen = choice(countLinks(network));
  let chosen = 0;
  for (let row = 0, pair = 0; row < network.size; row++) {
    const weights = network.lowerRow(row);
    for (let column = 0; column < row; column++, pair++) {
      if (weights[column] === 0) continue;
      if (isChosen(row, column)) chosen++;
      else remaining[pair >>> 5] |= 1 << (pair & 31);
    }
  }
  return chosen;
}

/** Takes the chosen links out of the network. They are counted first, so that they get no more room than they need. */
export function removeLinks(workspace: Workspace, network: SymmetricMatrix, choice: LinkChoice): Removal {
  const remaining = workspace.integers(Math.ceil(pairsAmong(network.size) / 32));
  const count = markRemaining(network, choice, remaining);
  const [rowEnds, columns] = [workspace.integers(network.size), workspace.integers(count)];
  const removal = { remaining, rowEnds, columns, weights: workspace.vector(count) };
  for (let row = 0, link = 0; row < network.size; rowEnds[row++] = link) {
    const weights = network.lowerRow(row);
    for (let column = 0; column < row; column++) {
      if (weights[column] === 0 || remains(removal, row, column)) continue;
      columns[link] = column;
      removal.weights[link++] = weights[column];
      weights[column] = 0;
    }
  }
  return removal;
}
