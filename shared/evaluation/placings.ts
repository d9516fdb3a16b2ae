import { firstPlaceWhere } from "../order.ts";

/** The candidates that share a score with at least one hit. */
export interface Tie {
  /** How many candidates score higher, and how many of those are hits. */
  above: number;
  hitsAbove: number;
  size: number;
  hits: number;
}

/** Where the hits stand in a list, best first. Every metric follows from it. */
export interface Placings {
  ties: Tie[];
  hits: number;
  misses: number;
}

/** Counts the misses as they stream past the sorted hits, so a list of millions is never held or sorted. */
export class PlacingCounter {
  /** The hits' distinct scores, descending. */
  readonly #scores: number[] = [];
  readonly #hits: number[] = [];
  /** Entry 2i counts the misses between scores i − 1 and i, and entry 2i + 1 those tied with score i. */
  readonly #misses: Uint32Array;

  constructor(hitScores: number[]) {
    for (const score of hitScores.toSorted((a, b) => b - a)) {
      if (score === this.#scores.at(-1)) this.#hits[this.#hits.length - 1]++;
      else {
        this.#scores.push(score);
        this.#hits.push(1);
      }
    }
    this.#misses = new Uint32Array(2 * this.#scores.length + 1);
  }

  addMiss(score: number): void {
    const scores = this.#scores;
    const place = firstPlaceWhere(scores.length, (at) => scores[at] <= score);
    this.#misses[2 * place + (scores[place] === score ? 1 : 0)]++;
  }

  placings(): Placings {
    let [above, hitsAbove] = [0, 0];
    const ties = this.#hits.map((hits, at) => {
      const tie = { above: above + this.#misses[2 * at], hitsAbove, size: hits + this.#misses[2 * at + 1], hits };
      above = tie.above + tie.size;
      hitsAbove += hits;
      return tie;
    });
    return { ties, hits: hitsAbove, misses: this.#misses.reduce((sum, count) => sum + count) };
  }
}

export function placingsOf(scores: ArrayLike<number>, hits: number[], misses: number[]): Placings {
  const counter = new PlacingCounter(hits.map((mirna) => scores[mirna]));
  for (const mirna of misses) counter.addMiss(scores[mirna]);
  return counter.placings();
}

const sumOver = (ties: Tie[], value: (tie: Tie) => number): number => ties.reduce((sum, tie) => sum + value(tie), 0);

/** The number of (hit, miss) pairs in which the hit is ahead, a tie counting half. */
export function wins({ ties, misses }: Placings): number {
  return sumOver(ties, (tie) => tie.hits * (misses - (tie.above - tie.hitsAbove) - (tie.size - tie.hits) / 2));
}

export const auc = (placings: Placings): number => wins(placings) / (placings.hits * placings.misses);

/** The precision at a tie's hits, each of which takes the mean rank among all candidates and among the hits. */
const precisionAtTie = ({ above, hitsAbove, size, hits }: Tie): number =>
  (hitsAbove + (hits + 1) / 2) / (above + (size + 1) / 2);

export const averagePrecision = ({ ties, hits }: Placings): number =>
  sumOver(ties, (tie) => tie.hits * precisionAtTie(tie)) / hits;

const shareWithin = (limit: number, start: number, length: number): number =>
  limit >= start + length ? 1 : Math.max(0, (limit - start) / length);

/** A tie that straddles the line gives its hits in proportion. */
export const hitsInTop = ({ ties }: Placings, top: number): number =>
  sumOver(ties, ({ above, size, hits }) => hits * shareWithin(top, above, size));

/** The height of the ROC curve. */
export const recallAtFalseRate = ({ ties, hits, misses }: Placings, rate: number): number =>
  sumOver(ties, (tie) => tie.hits * shareWithin(rate * misses, tie.above - tie.hitsAbove, tie.size - tie.hits)) / hits;

/** The height of the precision-recall curve, for a recall above 0. */
export const precisionAtRecall = ({ ties, hits }: Placings, recall: number): number =>
  precisionAtTie(ties.findLast(({ hitsAbove }) => hitsAbove < recall * hits) ?? ties[0]);
