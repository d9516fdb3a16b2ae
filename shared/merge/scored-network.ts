import type { Matrix } from "../linalg/matrix.ts";
import { popularityRow } from "../methods/popularity.ts";
import type { Network } from "../network/network.ts";
import { type Pairs, pairsOf } from "../network/pairs.ts";
import { type ContextFeature, type ContextRows, contextFeatures, foldContext } from "./context.ts";
import type { MergeQuery, NodeProfile } from "./features.ts";
import type { Weights } from "./logistic.ts";
import { type MergeModel, mergeRow } from "./model.ts";
import { profileOf } from "./profile.ts";

/** Each is diseases × miRNAs. Three whole matrices would fill a Worker's arena, and SPM's is needed only once. */
export interface MethodScores {
  midp: Matrix;
  midpe: Matrix;
  /** Each row is asked for once, in order. */
  spm(disease: number): Float32Array | Promise<Float32Array>;
}

/** All that a fit learns. It names no node, so it carries over to a network with more of them. */
export interface FittedWeights extends Omit<MergeModel, keyof NodeProfile> {
  context: Weights<ContextFeature>["terms"];
}

/** A network with its methods' scores: everything that the merge reads. */
export class ScoredNetwork {
  readonly pairs: Pairs;
  readonly profile: NodeProfile;
  readonly contextRows: (disease: number) => ContextRows;
  readonly #popularity: Float32Array;
  readonly #context: Float32Array;

  constructor(
    network: Network,
    readonly scores: MethodScores,
  ) {
    this.pairs = pairsOf(network);
    this.profile = profileOf(network, scores);
    this.contextRows = contextFeatures(network);
    this.#popularity = new Float32Array(network.mirnas.length);
    this.#context = new Float32Array(network.mirnas.length);
  }

  /** With every score but the context, which needs weights. It lasts until the next disease's is asked for. */
  async query(disease: number): Promise<MergeQuery> {
    const seedCount = this.pairs.mirnasOf[disease].length;
    const [midp, midpe] = [this.scores.midp.row(disease), this.scores.midpe.row(disease)];
    const popularity = popularityRow(this.profile.mirnaDegrees, seedCount, this.#popularity);
    return { disease, seedCount, scores: { midp, midpe, spm: await this.scores.spm(disease), popularity } };
  }

  model({ context: _, ...weights }: FittedWeights): MergeModel {
    return { ...weights, ...this.profile };
  }

  /** Replaces one disease's MIDP scores with its merged ones, and returns the context scores that went into them. */
  async mergeDisease(weights: FittedWeights, disease: number): Promise<Float32Array> {
    const query = await this.query(disease);
    query.scores.context = foldContext(weights.context, this.contextRows(disease), this.#context);
    mergeRow(this.model(weights), query, this.scores.midp.row(disease));
    return this.#context;
  }

  /** The merged scores of every disease, in the place of MIDP's. */
  async mergeInPlace(weights: FittedWeights): Promise<Matrix> {
    for (const disease of this.pairs.mirnasOf.keys()) await this.mergeDisease(weights, disease);
    return this.scores.midp;
  }
}
