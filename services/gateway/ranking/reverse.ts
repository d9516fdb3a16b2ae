import type { ReverseRanking } from "../../../shared/api/ranking.ts";
import type { RankingOptions } from "../../../shared/api/requests.ts";
import { evidenceAt } from "../../../shared/evidence/row.ts";
import { specificityOf } from "../../../shared/merge/model.ts";
import { compareText } from "../../../shared/text.ts";
import type { Scope } from "../scope.ts";
import type { Subject } from "../subjects.ts";
import { ordered, select } from "./order.ts";

/** The merged scores are stored a second time, by miRNA, so this too is one range read. */
export async function rankDiseases(
  scope: Scope,
  { id, name, node }: Required<Subject>,
  { known, sort, limit, offset }: RankingOptions,
): Promise<ReverseRanking> {
  const [{ catalogue, model }, { evidence, merged }] = await Promise.all([
    scope.contents(),
    scope.services.similarity("mirnaProfile", { release: scope.release.ref, mirna: node }),
  ]);
  const { diseases, diseaseDegrees } = catalogue;
  const specificity = (disease: number): number =>
    Math.fround(specificityOf(model, { disease, seedCount: diseaseDegrees[disease] }, node, merged[disease]));
  const { members, hidden } = select(evidence, known);
  const order = ordered(members, offset + limit, {
    scores: merged,
    evidence,
    knownByPapers: true,
    sort,
    specificityOf: specificity,
    byName: (a, b) => compareText(diseases[a].name, diseases[b].name),
  });
  return {
    release: scope.release.note,
    method: "merged",
    degraded: [],
    mirna: { id, name },
    knownDiseases: catalogue.diseasesOf[node].length,
    sort,
    known,
    total: members.length,
    offset,
    hidden,
    results: order.slice(offset).map((disease, place) => ({
      rank: offset + place + 1,
      disease: diseases[disease],
      score: merged[disease],
      specificity: specificity(disease),
      ...evidenceAt(evidence, disease),
    })),
  };
}
