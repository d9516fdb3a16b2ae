import type { BuildInputs, Source } from "../../shared/dataset/plan.ts";
import type { Run } from "../../shared/evaluation/evaluate.ts";
import type { Protocol } from "../../shared/evaluation/protocols.ts";
import type { Network } from "../../shared/network/network.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import type { Setting } from "./sweep.ts";

/** One protocol. */
export interface Section extends Omit<Run, "methods" | "parameters"> {
  /** What these figures may owe to something other than the training pairs. */
  cautions: string[];
  /** One per setting of the sweep. */
  runs: ({ setting: Setting } & Pick<Run, "methods" | "parameters">)[];
}

/** What `--format json` prints. */
export interface Report {
  dataset: {
    name: string;
    notice?: string;
    mirnas: number;
    diseases: number;
    pairs: number;
    sources: Source[];
  };
  seed: number;
  protocols: Section[];
}

export function describeDataset(inputs: BuildInputs, network: Network): Report["dataset"] {
  const { dataset: name, notice, sources } = inputs;
  const counts = { mirnas: network.mirnas.length, diseases: network.diseases.length, pairs: pairsOf(network).count };
  return { name, notice, ...counts, sources };
}

export function cautionsFor({ name }: Protocol, { sources, untilPmid }: BuildInputs, { reports }: Network): string[] {
  const filesOf = (wanted: (role: string) => boolean): string =>
    sources.flatMap(({ role, file }) => (wanted(role) ? file : [])).join(", ");
  const supplied = filesOf((role) => role.endsWith("Similarity"));
  const annotations = filesOf((role) => role !== "associations" && !role.startsWith("matrices."));
  const undated = reports.pmid.filter((pmid) => pmid === 0).length;
  const cautions: string[] = [];
  if (supplied) {
    cautions.push(
      `Supplied similarity (${supplied}) cannot be rebuilt from the training pairs. If it was made from all pairs, ` +
        "it gives the answers away, and every method but popularity looks better than it is.",
    );
  }
  if (name === "backtest" && annotations) {
    cautions.push(`These annotations are used as they are, and may be newer than the cut: ${annotations}.`);
  }
  if (name === "backtest" && undated > 0) {
    cautions.push(`Rows without a PMID (${undated}) are neither trained on nor counted as hits or misses.`);
  }
  if (name !== "backtest" && untilPmid) cautions.push(`Only rows up to PMID ${untilPmid} are used.`);
  if (name === "held-out-diseases") {
    cautions.push("MIDP, RWRMDA and HDMP start from known miRNAs and have none here, so all their scores tie.");
  }
  return cautions;
}
