import type { Basis, RankingMethod } from "../../../shared/api/ranking.ts";
import type { Named } from "../../../shared/names/resolution.ts";
import { compareText, counted } from "../../../shared/text.ts";

const NEAREST = 5;

export function knownBasis(knownMirnas: number): Basis {
  return { kind: "known miRNAs", text: `Based on this disease's ${counted(knownMirnas, "known miRNA")}.`, knownMirnas };
}

export function similarBasis(diseases: Named[], similarity: number[]): Basis {
  const similarDiseases = diseases
    .map((disease, node) => ({ ...disease, similarity: similarity[node] }))
    .filter((disease) => disease.similarity > 0)
    .sort((a, b) => b.similarity - a.similarity || compareText(a.name, b.name))
    .slice(0, NEAREST);
  const text =
    "This disease has no known miRNA in this release. " +
    `The ranking rests on popularity and on similar diseases, the nearest being ${similarDiseases[0].name}.`;
  return { kind: "similar diseases", text, knownMirnas: 0, similarDiseases };
}

const POPULARITY_CAUSES = {
  asked: "",
  "nothing similar": "This disease has no known miRNA in this release, and no similar disease has any. ",
  "service failed": "This disease has no known miRNA in this release, and similar diseases could not be consulted. ",
};

export function popularityBasis(why: keyof typeof POPULARITY_CAUSES, knownMirnas = 0): Basis {
  const text = `${POPULARITY_CAUSES[why]}The ranking is popularity alone: it says nothing about this disease in particular.`;
  return { kind: "popularity", text, knownMirnas };
}

/** For known miRNAs or seeds that resemble no other miRNA, so that a walk goes nowhere. */
export function isolatedBasis(method: RankingMethod, knownMirnas: number): Basis {
  const cause = "The miRNAs that the ranking starts from resemble no other in this release.";
  return method === "merged"
    ? { kind: "popularity", text: `${cause} The ranking is little more than popularity.`, knownMirnas }
    : { kind: "nothing", text: `${cause} ${method} scores all others 0, so their order means nothing.`, knownMirnas };
}

/** `knownMirnas` is undefined if no disease was named. */
export function seedBasis(seeds: number, knownMirnas?: number): Basis {
  const known = knownMirnas ? ` and this disease's ${counted(knownMirnas, "known miRNA")}` : "";
  const unused =
    knownMirnas === 0 ? " The disease has no known miRNA in this release, and does not affect the scores." : "";
  const text = `Based on a walk from your ${counted(seeds, "seed")}${known}.${unused}`;
  return { kind: "seeds", text, knownMirnas: knownMirnas ?? 0 };
}
