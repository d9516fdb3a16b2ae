import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix } from "../linalg/matrix.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { missesOf, pooledAveragePrecision } from "./held-out.ts";
import {
  auc,
  averagePrecision,
  hitsInTop,
  placingsOf,
  precisionAtRecall,
  recallAtFalseRate,
  wins,
} from "./placings.ts";
import { type Fold, foldOf, type Protocol } from "./protocols.ts";
import { type RankerName, scoreWith } from "./scoring.ts";

const steps = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Where each curve is measured. */
export const CURVE_AXES = {
  roc: steps(0, 100).map((step) => step / 100),
  precisionRecall: steps(1, 50).map((step) => step / 50),
  recallAtK: steps(1, 100),
};

export type CurveName = keyof typeof CURVE_AXES;

/** How one disease's list did in one fold. */
export interface ListMeasure {
  /** Its number in the whole network. */
  disease: number;
  auc: number;
  averagePrecision: number;
  /** Absent if no hit has a miss of like popularity. */
  matchedAuc?: number;
  /** One per entry of `tops`. */
  precision: number[];
  recall: number[];
  curves: Record<CurveName, number[]>;
}

export interface FoldMeasure {
  ranker: RankerName;
  lists: ListMeasure[];
  pooledAp: number;
}

/** All that one fold needs, as plain data that can be sent to a thread. */
export interface FoldTask {
  network: Network;
  protocol: Protocol;
  fold: number;
  /** The diseases that get per-disease metrics, by their number in `network`. */
  tested: number[];
  rankers: RankerName[];
  tops: number[];
  parameters: Parameters;
  seed: number;
}

/** miRNAs in one band have numbers of known diseases within a factor of √2. */
const popularityBand = (degree: number): number => Math.floor(2 * Math.log2(1 + degree));

/** The AUC from comparing each hit only with the misses in its band, which leaves popularity little to gain. */
function matchedAuc(scores: Float32Array, hits: number[], misses: number[], bands: number[]): number | undefined {
  let [won, compared] = [0, 0];
  for (const band of new Set(hits.map((mirna) => bands[mirna]))) {
    const inBand = (mirna: number): boolean => bands[mirna] === band;
    const placings = placingsOf(scores, hits.filter(inBand), misses.filter(inBand));
    won += wins(placings);
    compared += placings.hits * placings.misses;
  }
  return compared > 0 ? won / compared : undefined;
}

function measureLists(
  fold: Fold,
  scores: Pick<Matrix, "row">,
  { tested, tops }: Pick<FoldTask, "tested" | "tops">,
): ListMeasure[] {
  const bands = pairsOf(fold.training).diseasesOf.map(({ length }) => popularityBand(length));
  const isTested = new Set(tested);
  return fold.queried.flatMap((number) => {
    const [disease, hits] = [fold.diseaseNumbers[number], fold.heldOut[number]];
    if (!isTested.has(disease) || hits.length === 0) return [];
    const [row, misses] = [scores.row(number), missesOf(fold, number)];
    const placings = placingsOf(row, hits, misses);
    const recallAt = (top: number): number => hitsInTop(placings, top) / hits.length;
    return {
      disease,
      auc: auc(placings),
      averagePrecision: averagePrecision(placings),
      matchedAuc: matchedAuc(row, hits, misses, bands),
      precision: tops.map((top) => hitsInTop(placings, top) / top),
      recall: tops.map(recallAt),
      curves: {
        roc: CURVE_AXES.roc.map((rate) => recallAtFalseRate(placings, rate)),
        precisionRecall: CURVE_AXES.precisionRecall.map((recall) => precisionAtRecall(placings, recall)),
        recallAtK: CURVE_AXES.recallAtK.map(recallAt),
      },
    };
  });
}

export async function measureFold(task: FoldTask, workspace: Workspace): Promise<FoldMeasure[]> {
  const { network, protocol, rankers, parameters, seed } = task;
  const fold = foldOf(network, protocol, task.fold, seed);
  const measures: FoldMeasure[] = [];
  if (fold.queried.every((disease) => fold.heldOut[disease].length === 0)) return measures;
  await scoreWith(rankers, fold.training, { workspace, parameters, seed }, (ranker, scores) => {
    const pooledAp = pooledAveragePrecision(fold, scores, fold.queried);
    measures.push({ ranker, lists: measureLists(fold, scores, task), pooledAp });
  });
  return measures;
}
