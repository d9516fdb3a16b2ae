import type { Parameters } from "../dataset/parameters.ts";
import type { MirnaNode, Network } from "../network/network.ts";
import { groupsOf } from "./groups.ts";
import { Holders } from "./holders.ts";

/** What SPM's miRNA similarity is made of. Each part lies between 0 and 1. */
export interface MirnaParts<T> {
  targets: T;
  family: T;
  cluster: T;
  misim: T;
}

type AnnotationParts = Omit<MirnaParts<Float32Array>, "misim">;

const MISIM_ALONE: MirnaParts<number> = { targets: 0, family: 0, cluster: 0, misim: 1 };

/**
 * The parts' weights, which sum to 1. A part without a source gives its weight to the rest. A supplied matrix stands
 * in for MISIM and has all of it.
 */
export function partWeights(
  { mirnas, supplied }: Pick<Network, "mirnas" | "supplied">,
  parameters: Parameters,
): MirnaParts<number> {
  if (supplied?.mirnas) return MISIM_ALONE;
  const has = (source: "targets" | "families" | "clusters"): boolean =>
    mirnas.some((mirna) => mirna[source].length > 0);
  const targets = has("targets") ? parameters.spmTargets : 0;
  const family = has("families") ? parameters.spmFamily : 0;
  const cluster = has("clusters") ? parameters.spmCluster : 0;
  const total = targets + family + cluster + parameters.spmMisim;
  if (total === 0) return MISIM_ALONE;
  return {
    targets: targets / total,
    family: family / total,
    cluster: cluster / total,
    misim: parameters.spmMisim / total,
  };
}

/**
 * One miRNA's parts against every miRNA, in arrays that the next call overwrites. Targets are scaled as Dice's
 * coefficient: twice the shared targets over the two miRNAs' targets added. Family and cluster are 0 or 1.
 */
export function annotationParts(mirnas: MirnaNode[]): (mirna: number) => AnnotationParts {
  const regulators = new Holders(mirnas.map(({ targets }) => targets));
  const families = groupsOf(mirnas.map(({ families }) => families));
  const clusters = groupsOf(mirnas.map(({ clusters }) => clusters));
  const [targets, family, cluster] = [0, 1, 2].map(() => new Float32Array(mirnas.length));
  return (mirna) => {
    const own = mirnas[mirna].targets;
    regulators.count(own, targets);
    for (let other = 0; other < mirnas.length; other++) {
      if (targets[other] > 0) targets[other] *= 2 / (own.length + mirnas[other].targets.length);
    }
    family.fill(0);
    cluster.fill(0);
    for (const other of families[mirna]) family[other] = 1;
    for (const other of clusters[mirna]) cluster[other] = 1;
    return { targets, family, cluster };
  };
}

/** The miRNA similarity of SPM for one miRNA, written over `row`. A miRNA's similarity to itself is 1. */
export function combineParts(
  mirna: number,
  { targets, family, cluster, misim }: MirnaParts<Float32Array>,
  weights: MirnaParts<number>,
  row: Float32Array = new Float32Array(misim.length),
): Float32Array {
  for (let other = 0; other < row.length; other++) {
    row[other] =
      weights.targets * targets[other] +
      weights.family * family[other] +
      weights.cluster * cluster[other] +
      weights.misim * misim[other];
  }
  row[mirna] = 1;
  return row;
}
