import { type RankedMirna, type Ranks, SINGLE_METHODS, type Sort } from "../../../shared/api/ranking.ts";
import { evidenceAt } from "../../../shared/evidence/row.ts";
import { specificityOf } from "../../../shared/merge/model.ts";
import { ordered, rankAmong } from "./order.ts";
import type { Scored } from "./scores.ts";

/** Some of a query's miRNAs, in order. */
export class MirnaList {
  readonly order: number[];
  readonly #scored: Scored;

  constructor(scored: Scored, members: number[], sort: Sort) {
    this.#scored = scored;
    this.order = ordered(members, {
      scores: scored.own,
      evidence: scored.evidence,
      knownByPapers: scored.head.method === "merged",
      sort,
      specificityOf: (mirna) => this.#specificity(mirna),
      byName: (a, b) => a - b,
    });
  }

  /** `place` counts from 0. */
  entryAt(place: number): RankedMirna {
    const { catalogue, own, evidence, query, seeds } = this.#scored;
    const mirna = this.order[place];
    const ranks: Ranks = {};
    for (const method of SINGLE_METHODS) {
      const scores = query.scores[method];
      if (scores) ranks[method] = rankAmong(this.order, scores, mirna);
    }
    return {
      rank: place + 1,
      mirna: catalogue.mirnas[mirna],
      score: own[mirna],
      specificity: this.#specificity(mirna),
      ...evidenceAt(evidence, mirna),
      seed: seeds.size > 0 ? seeds.has(mirna) : undefined,
      ranks,
    };
  }

  #specificity(mirna: number): number {
    const { model, query, merged } = this.#scored;
    return Math.fround(specificityOf(model, query, mirna, merged[mirna]));
  }
}
