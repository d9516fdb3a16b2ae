import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix } from "../linalg/matrix.ts";
import { fitMerge } from "../merge/fit.ts";
import { type MethodScores, ScoredNetwork } from "../merge/scored-network.ts";
import { fittingSplit } from "../merge/split.ts";
import { workspaceBytes } from "../methods/memory.ts";
import type { MethodContext, MethodName } from "../methods/method.ts";
import { METHODS } from "../methods/registry.ts";
import type { Network } from "../network/network.ts";
import type { NodeCounts } from "../release/layout.ts";

const MERGED_METHODS = ["midp", "midpe", "spm"] as const;

export type RankerName = MethodName | "merged";

export const RANKER_NAMES = [...Object.keys(METHODS), "merged"] as RankerName[];

const FITTING_BYTES = 32 * 1024 * 1024;

/** An arena for `scoreWith` or a build: a method at work, the three results that the merge keeps, and its examples. */
export function scoringBytes(counts: NodeCounts, parameters: Parameters): number {
  // A training network is smaller, and so may be decomposed exactly where the whole one is not.
  const share = Math.min(1, parameters.spmExactUpTo / (counts.mirnas + counts.diseases));
  const exact = { mirnas: Math.floor(share * counts.mirnas), diseases: Math.floor(share * counts.diseases) };
  const kept = MERGED_METHODS.length * counts.mirnas * counts.diseases * Float32Array.BYTES_PER_ELEMENT;
  return Math.max(workspaceBytes(counts, parameters), workspaceBytes(exact, parameters)) + kept + FITTING_BYTES;
}

type MethodMatrices = Record<(typeof MERGED_METHODS)[number], Matrix>;

function methodMatrices(network: Network, context: MethodContext): MethodMatrices {
  const [spm, midp, midpe] = [METHODS.spm, METHODS.midp, METHODS.midpe].map((method) => method.score(network, context));
  return { midp, midpe, spm };
}

const scoresIn = ({ spm, ...walks }: MethodMatrices): MethodScores => ({
  ...walks,
  spm: (disease) => spm.row(disease),
});

/**
 * Hands `use` each ranker's scores for the network, diseases × miRNAs. They last only until it returns. `merged` is
 * fitted inside this network, exactly as a build of it would be.
 */
export async function scoreWith(
  rankers: RankerName[],
  network: Network,
  context: MethodContext,
  use: (ranker: RankerName, scores: Matrix) => void,
): Promise<void> {
  const { workspace, seed } = context;
  const reused: RankerName[] = rankers.includes("merged") ? [...MERGED_METHODS] : [];
  for (const name of rankers) {
    if (name === "merged" || reused.includes(name)) continue;
    workspace.scratch(() => use(name, METHODS[name].score(network, context)));
  }
  if (!rankers.includes("merged")) return;
  const split = fittingSplit(network, seed);
  const weights = await workspace.scratch(() =>
    fitMerge(split, scoresIn(methodMatrices(split.training, context)), context),
  );
  await workspace.scratch(async () => {
    const matrices = methodMatrices(network, context);
    for (const name of MERGED_METHODS) if (rankers.includes(name)) use(name, matrices[name]);
    use("merged", await new ScoredNetwork(network, scoresIn(matrices)).mergeInPlace(weights));
  });
}
