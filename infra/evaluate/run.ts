import { readCorpus } from "../../shared/corpus/read.ts";
import type { BuildInputs } from "../../shared/dataset/plan.ts";
import { evaluate } from "../../shared/evaluation/evaluate.ts";
import { backtestOf, foldCount, type Protocol, type ProtocolName } from "../../shared/evaluation/protocols.ts";
import { RANKER_NAMES, type RankerName } from "../../shared/evaluation/scoring.ts";
import { splitByPmid } from "../../shared/merge/split.ts";
import type { Network } from "../../shared/network/network.ts";
import { type DatasetChoice, loadDataset } from "../dataset/load.ts";
import { type RunFold, withFoldRunner } from "./fold-runner.ts";
import { cautionsFor, describeDataset, type Report, type Section } from "./report.ts";
import type { Setting } from "./sweep.ts";

export interface EvaluationChoice extends DatasetChoice {
  protocol?: ProtocolName[];
  methods?: RankerName[];
  sweep?: Setting[];
  top?: number[];
  threads: number;
}

async function runProtocol(
  protocol: Protocol,
  network: Network,
  inputs: BuildInputs,
  { methods: rankers = RANKER_NAMES, sweep = [{}], top: tops, untilPmid }: EvaluationChoice,
  runFold: RunFold,
): Promise<Section> {
  const runs = await Promise.all(
    sweep.map((setting) => {
      const parameters = { ...inputs.parameters, ...setting };
      return evaluate(network, { protocol, rankers, tops, parameters, seed: inputs.seed, runFold });
    }),
  );
  const { methods: _, parameters: __, ...scope } = runs[0];
  return {
    ...scope,
    cautions: cautionsFor(protocol, { ...inputs, untilPmid }, network),
    runs: runs.map(({ parameters, methods }, at) => ({ setting: sweep[at], parameters, methods })),
  };
}

export async function runEvaluation(choice: EvaluationChoice, progress: (message: string) => void): Promise<Report> {
  const { untilPmid, protocol: names = [untilPmid ? "backtest" : "cross-validation"], sweep = [{}] } = choice;
  progress("Reading the dataset");
  // A backtest needs the rows after its cut, too.
  const { plan, openSource } = await loadDataset({ ...choice, untilPmid: undefined });
  const { network } = await readCorpus(plan, openSource);
  const protocols = names.map((name): Protocol => (name === "backtest" ? backtestOf(network, untilPmid) : { name }));
  const early = untilPmid ? splitByPmid(network, untilPmid).training : network;
  const total = sweep.length * protocols.reduce((sum, protocol) => sum + foldCount(protocol), 0);
  let done = 0;
  const show = (): void => progress(`Scoring: ${done} of ${total} folds done`);
  const sections = await withFoldRunner(Math.min(choice.threads, total), async (runFold) => {
    const counted: RunFold = async (task) => {
      const measures = await runFold(task);
      done++;
      show();
      return measures;
    };
    show();
    return Promise.all(
      protocols.map((each) => runProtocol(each, each.name === "backtest" ? network : early, plan, choice, counted)),
    );
  });
  return { dataset: describeDataset(plan, network), seed: plan.seed, protocols: sections };
}
