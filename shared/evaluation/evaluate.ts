import type { Parameters } from "../dataset/parameters.ts";
import { InputError } from "../errors.ts";
import type { Network } from "../network/network.ts";
import { MIN_HELD_OUT, missesOf } from "./held-out.ts";
import type { FoldMeasure, FoldTask } from "./measure.ts";
import { foldCount, foldOf, type Protocol } from "./protocols.ts";
import { RANKER_NAMES, type RankerName } from "./scoring.ts";
import { type MethodResult, summariseFolds } from "./summary.ts";

export const DEFAULT_TOPS = [10, 20, 50];

export interface EvaluationOptions {
  protocol: Protocol;
  /** Popularity is always added. */
  rankers: RankerName[];
  /** The k of precision and recall at k. */
  tops?: number[];
  parameters: Parameters;
  seed: number;
  /** Calls `measureFold`, here or on another thread. All folds are asked for at once. */
  runFold(task: FoldTask): Promise<FoldMeasure[]>;
}

/** One protocol with one setting of the parameters. */
export interface Run {
  protocol: Protocol;
  parameters: Parameters;
  /** Pairs that were to be found. */
  heldOutPairs: number;
  /** Held-out pairs that no method could find, because their miRNA or disease has no training pair. */
  outsidePairs: number;
  /** The diseases behind the per-disease means. */
  diseases: { id: string; name: string; heldOutPairs: number }[];
  methods: MethodResult[];
}

function census(
  network: Network,
  protocol: Protocol,
  seed: number,
): { heldOut: number[]; tested: number[]; outside: number } {
  const heldOut = network.diseases.map(() => 0);
  const withoutMisses = new Set<number>();
  let outside = 0;
  for (let number = 0; number < foldCount(protocol); number++) {
    const fold = foldOf(network, protocol, number, seed);
    outside += fold.outside;
    for (const disease of fold.queried) {
      heldOut[fold.diseaseNumbers[disease]] += fold.heldOut[disease].length;
      if (missesOf(fold, disease).length === 0) withoutMisses.add(fold.diseaseNumbers[disease]);
    }
  }
  const tested = [...heldOut.keys()].filter((at) => heldOut[at] >= MIN_HELD_OUT && !withoutMisses.has(at));
  return { heldOut, tested, outside };
}

export async function evaluate(network: Network, options: EvaluationOptions): Promise<Run> {
  const { protocol, tops = DEFAULT_TOPS, parameters, seed } = options;
  const { heldOut, tested, outside } = census(network, protocol, seed);
  if (tested.length === 0) {
    throw new InputError(
      `Too few pairs for ${protocol.name}: no disease has ${MIN_HELD_OUT} miRNAs to find among others that it lacks`,
    );
  }
  const rankers = RANKER_NAMES.filter((name) => name === "popularity" || options.rankers.includes(name));
  const task = { network, protocol, tested, rankers, tops, parameters, seed };
  const folds = Array.from({ length: foldCount(protocol) }, (_, fold) => options.runFold({ ...task, fold }));
  return {
    protocol,
    parameters,
    heldOutPairs: heldOut.reduce((sum, count) => sum + count),
    outsidePairs: outside,
    diseases: tested.map((disease) => {
      const { id, name } = network.diseases[disease];
      return { id, name, heldOutPairs: heldOut[disease] };
    }),
    methods: summariseFolds((await Promise.all(folds)).flat(), task),
  };
}
