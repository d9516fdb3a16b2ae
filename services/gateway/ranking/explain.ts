import { supportOf } from "../../../shared/api/citations.ts";
import type { Explanation } from "../../../shared/api/explanation.ts";
import { type RankedMirna, SINGLE_METHODS } from "../../../shared/api/ranking.ts";
import { evidenceAt, kindAt, knownEntries } from "../../../shared/evidence/row.ts";
import { mergeTerms } from "../../../shared/merge/model.ts";
import { counted } from "../../../shared/text.ts";
import type { Scope } from "../scope.ts";
import type { Subject } from "../subjects.ts";
import { MirnaList } from "./list.ts";
import { select } from "./order.ts";
import { type Scored, scoreMirnas } from "./scores.ts";

function summaryOf(
  { mirna, rank, evidence, evidenceTerm: term, papers }: RankedMirna,
  disease: string,
  total: number,
): string {
  const reported = papers > 0 ? `reported in ${counted(papers, "paper")}` : "listed, without a paper,";
  if (evidence === "direct") return `Known: ${mirna} is ${reported} for ${disease}. This is not a prediction.`;
  if (evidence === "narrower") {
    return `Not new: ${mirna} is ${reported} for ${term?.name}, a subtype of ${disease}, so the default list hides it.`;
  }
  const predicted = `Predicted: ${mirna} ranks ${rank} of ${total} candidates for ${disease}.`;
  if (evidence === "broader") return `${predicted} It is ${reported} for the broader ${term?.name}.`;
  if (evidence === "family")
    return `${predicted} Its family or cluster, ${term?.family}, is ${reported} for ${term?.name}.`;
  return `${predicted} This release has no report of the pair.`;
}

/** Undefined if the walk failed. */
async function seedsBehind(scope: Scope, scored: Scored, mirna: number): Promise<Explanation["seeds"] | undefined> {
  const { catalogue, evidence, query } = scored;
  if (!query.scores.midp) return [];
  const seeds = knownEntries(evidence);
  const { ref: release, manifest } = scope.release;
  await scope.beforeLiveWork();
  const contributions = await scope.services
    .midp("contributions", { release, parameters: manifest.parameters, seeds, mirna })
    .catch(() => undefined);
  if (!contributions) return undefined;
  const total = contributions.reduce((sum, contribution) => sum + contribution, 0);
  return seeds
    .map((seed, place) => ({
      mirna: catalogue.mirnas[seed],
      contribution: contributions[place],
      share: total > 0 ? contributions[place] / total : 0,
      ...supportOf(evidenceAt(evidence, seed).pmids),
    }))
    .sort((a, b) => b.contribution - a.contribution);
}

export async function explain(scope: Scope, disease: Subject, mirna: number): Promise<Explanation> {
  const [scored, details] = await Promise.all([
    scoreMirnas(scope, { disease }, "merged"),
    scope.services.similarity("pairDetails", { release: scope.release.ref, disease: disease.id, mirna }),
  ]);
  const { head, model, query, evidence } = scored;
  const seeds = await seedsBehind(scope, scored, mirna);
  const shown = ["direct", "narrower"].includes(kindAt(evidence, mirna)) ? "include" : "exclude";
  const list = new MirnaList(scored, select(evidence, shown).members, "score");
  const [entry] = list.entries([mirna], list.first().indexOf(mirna));
  return {
    release: head.release,
    degraded: seeds ? head.degraded : ["midp", ...head.degraded],
    disease: { id: disease.id, name: disease.name },
    summary: summaryOf(entry, disease.name, list.members.length),
    basis: head.basis,
    ...entry,
    list: shown,
    total: list.members.length,
    scores: Object.fromEntries(SINGLE_METHODS.map((method) => [method, query.scores[method]?.[mirna]])),
    terms: entry.known ? [] : mergeTerms(model, query, mirna),
    seeds: seeds ?? [],
    ...details,
  };
}
