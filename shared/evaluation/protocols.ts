import { InputError } from "../errors.ts";
import { pairNumbers, type Split, splitByPmid, splitNetwork, usualCut } from "../merge/split.ts";
import type { Network } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { seededRandom, shuffled } from "../random.ts";

export const PROTOCOL_NAMES = ["cross-validation", "held-out-diseases", "backtest"] as const;

export type ProtocolName = (typeof PROTOCOL_NAMES)[number];

export type Protocol = { name: Exclude<ProtocolName, "backtest"> } | { name: "backtest"; cutPmid: number };

export interface Fold extends Split {
  /** The training network's diseases whose lists this fold looks at. */
  queried: number[];
}

const FOLDS = 5;

/** Without a PMID, the cut is the one that a release's track record uses. */
export function backtestOf(network: Network, cutPmid = usualCut(network)): Protocol {
  const dated = network.reports.pmid.filter((pmid) => pmid > 0).sort();
  if (dated.length === 0) throw new InputError("The dataset has no PMIDs, so it cannot be backtested");
  const range = `its PMIDs run from ${dated[0]} to ${dated.at(-1)}`;
  if (cutPmid === undefined) throw new InputError(`The dataset has no usual cut, so name one to backtest at: ${range}`);
  if (cutPmid < dated[0] || cutPmid >= dated[dated.length - 1]) {
    throw new InputError(`The dataset needs papers on both sides of PMID ${cutPmid} to be backtested: ${range}`);
  }
  return { name: "backtest", cutPmid };
}

const everyDisease = (split: Split): Fold => ({ ...split, queried: [...split.heldOut.keys()] });

/** Each disease's pairs are dealt into five folds. As in the papers, every node stays, with or without pairs. */
function pairFold(network: Network, fold: number, seed: number): Fold {
  const foldOfPair = pairsOf(network).mirnasOf.flatMap((known, disease) => {
    const random = seededRandom(seed, `folds of ${network.diseases[disease].id}`);
    const first = Math.floor(random() * FOLDS);
    return shuffled(known.keys(), random).map((place) => (first + place) % FOLDS);
  });
  const pairOf = pairNumbers(network.reports);
  const isHeldOut = (report: number): boolean => foldOfPair[pairOf[report]] === fold;
  return everyDisease(splitNetwork(network, (at) => (isHeldOut(at) ? "held out" : "training"), ["mirnas", "diseases"]));
}

/** A fifth of the diseases lose all their pairs. They stay as nodes, so that they can be asked about. */
function diseaseFold(network: Network, fold: number, seed: number): Fold {
  const places = shuffled(network.diseases.keys(), seededRandom(seed, "folds of diseases"));
  const isHeldOut = (disease: number): boolean => places[disease] % FOLDS === fold;
  const { disease } = network.reports;
  const split = splitNetwork(network, (report) => (isHeldOut(disease[report]) ? "held out" : "training"), ["diseases"]);
  return { ...split, queried: [...places.keys()].filter(isHeldOut) };
}

export const foldCount = ({ name }: Protocol): number => (name === "backtest" ? 1 : FOLDS);

export function foldOf(network: Network, protocol: Protocol, fold: number, seed: number): Fold {
  if (protocol.name === "backtest") return everyDisease(splitByPmid(network, protocol.cutPmid));
  return protocol.name === "cross-validation" ? pairFold(network, fold, seed) : diseaseFold(network, fold, seed);
}
