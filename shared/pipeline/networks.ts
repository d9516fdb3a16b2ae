import { fittingSplit, type Split, usualCut } from "../merge/split.ts";
import type { Network } from "../network/network.ts";
import { releaseKey } from "../release/layout.ts";
import { readRecord } from "../release/record.ts";
import type { StepContext } from "./step.ts";

/**
 * The methods run on up to three networks, each the older part of the one before. Weights learnt on `fitting` merge the
 * `release`'s scores. Weights learnt on `testing` merge those of `fitting`, which is a backtest: the track record.
 */
export const PASSES = ["release", "fitting", "testing"] as const;

export type PassName = (typeof PASSES)[number];

/**
 * One build's networks, read when a step first needs them. They are kept for the later steps that run in the same
 * isolate, since fifty discarded copies would take more memory than the matrices.
 */
export class Networks {
  #whole?: Network;
  #splits?: { fitting: Split; testing?: Split };

  async whole({ store, plan }: StepContext): Promise<Network> {
    this.#whole ??= await readRecord<Network>(store, releaseKey(plan.id, "network"));
    return this.#whole;
  }

  /** The split whose training network a pass scores. An undated release has no track record, and so no `testing`. */
  async split(pass: Exclude<PassName, "release">, context: StepContext): Promise<Split | undefined> {
    const [whole, { seed }] = [await this.whole(context), context.plan];
    if (!this.#splits) {
      const fitting = fittingSplit(whole, seed);
      const testing = usualCut(whole) === undefined ? undefined : fittingSplit(fitting.training, seed);
      this.#splits = { fitting, testing };
    }
    return this.#splits[pass];
  }
}
