import { mean } from "simple-statistics";
import { CURVE_AXES, type CurveName, type FoldMeasure, type FoldTask, type ListMeasure } from "./measure.ts";
import type { RankerName } from "./scoring.ts";
import { bootstrap, type Estimate, pairedPValue } from "./statistics.ts";

export interface Comparison {
  mapRatio: Estimate;
  pooledApRatio: number;
  /** Paired t-tests over diseases. */
  aucPValue: number | null;
  mapPValue: number | null;
}

/** A disease's value is its mean over the folds, and an estimate is the mean over diseases. */
export interface MethodResult {
  method: RankerName;
  auc: Estimate;
  map: Estimate;
  /** Among miRNAs of like popularity. */
  matchedAuc: Estimate | null;
  pooledAp: number;
  atTop: { top: number; precision: Estimate; recall: Estimate }[];
  againstPopularity: Comparison | null;
  /** In the order of the run's `diseases`. */
  byDisease: { auc: number[]; averagePrecision: number[] };
  curves: Record<CurveName, { x: number[]; y: number[] }>;
}

type Settings = Pick<FoldTask, "rankers" | "tested" | "tops" | "seed">;

function summarise(method: RankerName, folds: FoldMeasure[], { tested, tops, seed }: Settings): MethodResult {
  const listsOf = new Map(tested.map((disease): [number, ListMeasure[]] => [disease, []]));
  for (const list of folds.flatMap(({ lists }) => lists)) listsOf.get(list.disease)?.push(list);
  const byDisease = (metric: (list: ListMeasure) => number | undefined): number[] =>
    [...listsOf.values()]
      .map((lists) => lists.flatMap((list) => metric(list) ?? []))
      .filter(({ length }) => length > 0)
      .map(mean);
  const estimate = (values: number[]): Estimate => bootstrap(values, mean, seed);
  const curve = (name: CurveName): MethodResult["curves"][CurveName] => ({
    x: CURVE_AXES[name],
    y: CURVE_AXES[name].map((_, at) => mean(byDisease(({ curves }) => curves[name][at]))),
  });
  const auc = byDisease((list) => list.auc);
  const averagePrecision = byDisease((list) => list.averagePrecision);
  const matched = byDisease((list) => list.matchedAuc);
  return {
    method,
    auc: estimate(auc),
    map: estimate(averagePrecision),
    matchedAuc: matched.length > 0 ? estimate(matched) : null,
    pooledAp: mean(folds.map(({ pooledAp }) => pooledAp)),
    atTop: tops.map((top, at) => ({
      top,
      precision: estimate(byDisease(({ precision }) => precision[at])),
      recall: estimate(byDisease(({ recall }) => recall[at])),
    })),
    againstPopularity: null,
    byDisease: { auc, averagePrecision },
    curves: { roc: curve("roc"), precisionRecall: curve("precisionRecall"), recallAtK: curve("recallAtK") },
  };
}

function compare(result: MethodResult, popularity: MethodResult, seed: number): Comparison {
  const [own, base] = [result.byDisease, popularity.byDisease];
  const meanOf = (values: number[], diseases: number[]): number => mean(diseases.map((disease) => values[disease]));
  const ratio = (diseases: number[]): number =>
    meanOf(own.averagePrecision, diseases) / meanOf(base.averagePrecision, diseases);
  return {
    mapRatio: bootstrap([...own.auc.keys()], ratio, seed),
    pooledApRatio: result.pooledAp / popularity.pooledAp,
    aucPValue: pairedPValue(own.auc, base.auc),
    mapPValue: pairedPValue(own.averagePrecision, base.averagePrecision),
  };
}

/** The first of `rankers` must be popularity. */
export function summariseFolds(measures: FoldMeasure[], settings: Settings): MethodResult[] {
  const [popularity, ...others] = settings.rankers.map((method) => {
    const folds = measures.filter(({ ranker }) => ranker === method);
    return summarise(method, folds, settings);
  });
  return [
    popularity,
    ...others.map((result) => ({ ...result, againstPopularity: compare(result, popularity, settings.seed) })),
  ];
}
