import type { Matrix } from "../linalg/matrix.ts";
import { popularityRow } from "../methods/popularity.ts";
import type { Network } from "../network/network.ts";
import { type Pairs, pairsOf } from "../network/pairs.ts";
import { type ContextFeature, type ContextRows, contextFeatures, foldContext } from "./context.ts";
import type { MergeQuery, NodeProfile } from "./features.ts";
import type { Weights } from "./logistic.ts";
import { type MergeModel, mergeRow } from "./model.ts";
import { profileOf } from "./profile.ts";

export const MERGED_METHODS = ["midp", "midpe", "spm"] as const;

/** Each is diseases × miRNAs. */
export type MethodScores = Record<(typeof MERGED_METHODS)[number], Matrix>;

/** All that a fit learns. It names no node, so it carries over to a network with more of them. */
export interface FittedWeights extends Omit<MergeModel, keyof NodeProfile> {
  context: Weights<ContextFeature>["terms"];
}

/** A network with its methods' scores: everything that the merge reads. */
export class ScoredNetwork {
  readonly pairs: Pairs;
  readonly profile: NodeProfile;
  readonly contextRows: (disease: number) => ContextRows;

  constructor(
    network: Network,
    readonly scores: MethodScores,
  ) {
    this.pairs = pairsOf(network);
    this.profile = profileOf(network, this.pairs, scores);
    this.contextRows = contextFeatures(network, this.pairs);
  }

  /** With every score but the context, which needs weights. */
  query(disease: number): MergeQuery {
    const seedCount = this.pairs.mirnasOf[disease].length;
    const [midp, midpe, spm] = MERGED_METHODS.map((name) => this.scores[name].row(disease));
    const popularity = popularityRow(this.profile.mirnaDegrees, seedCount);
    return { disease, seedCount, scores: { midp, midpe, spm, popularity } };
  }

  model({ context: _, ...weights }: FittedWeights): MergeModel {
    return { ...weights, ...this.profile };
  }

  /**
   * Replaces one disease's SPM scores with its merged ones, since three score matrices nearly fill a Worker's arena.
   * Returns the context scores that went into them.
   */
  mergeDisease(weights: FittedWeights, disease: number): Float32Array {
    const query = this.query(disease);
    const context = foldContext(weights.context, this.contextRows(disease), new Float32Array(this.scores.spm.columns));
    this.scores.spm.row(disease).set(mergeRow(this.model(weights), { ...query, scores: { ...query.scores, context } }));
    return context;
  }

  /** The merged scores of every disease, in the place of SPM's. */
  mergeInPlace(weights: FittedWeights): Matrix {
    for (const disease of this.pairs.mirnasOf.keys()) this.mergeDisease(weights, disease);
    return this.scores.spm;
  }
}
