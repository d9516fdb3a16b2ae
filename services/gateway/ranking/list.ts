import { type RankedMirna, SINGLE_METHODS, type Sort } from "../../../shared/api/ranking.ts";
import { evidenceAt } from "../../../shared/evidence/row.ts";
import { specificityOf } from "../../../shared/merge/model.ts";
import { ordered, ranksAmong } from "./order.ts";
import type { Scored } from "./scores.ts";

/** Some of a query's miRNAs, as one list. */
export class MirnaList {
  constructor(
    private readonly scored: Scored,
    readonly members: number[],
    private readonly sort: Sort,
  ) {}

  /** The first `count`, in order. */
  first(count = this.members.length): number[] {
    const { own, evidence, head } = this.scored;
    return ordered(this.members, count, {
      scores: own,
      evidence,
      knownByPapers: head.method === "merged",
      sort: this.sort,
      specificityOf: (mirna) => this.specificity(mirna),
      byName: (a, b) => a - b,
    });
  }

  /** `mirnas` follow each other in the list, after `offset` others. */
  entries(mirnas: number[], offset: number): RankedMirna[] {
    const { catalogue, own, query, seeds } = this.scored;
    const entries = mirnas.map((mirna, place): RankedMirna => {
      // A spread in the middle of an object takes the engine's slow path.
      const { known, evidence, evidenceTerm, papers, pmids } = evidenceAt(this.scored.evidence, mirna);
      return {
        rank: offset + place + 1,
        mirna: catalogue.mirnas[mirna],
        score: own[mirna],
        specificity: this.specificity(mirna),
        known,
        evidence,
        evidenceTerm,
        papers,
        pmids,
        seed: seeds.size > 0 ? seeds.has(mirna) : undefined,
        ranks: {},
      };
    });
    for (const method of SINGLE_METHODS) {
      const scores = query.scores[method];
      // Among nothing but zeros, a rank would be a place in the alphabet.
      if (!scores || this.members.every((mirna) => scores[mirna] === 0)) continue;
      for (const [place, rank] of ranksAmong(this.members, scores, mirnas).entries())
        entries[place].ranks[method] = rank;
    }
    return entries;
  }

  private specificity(mirna: number): number {
    const { model, query, merged } = this.scored;
    return Math.fround(specificityOf(model, query, mirna, merged[mirna]));
  }
}
