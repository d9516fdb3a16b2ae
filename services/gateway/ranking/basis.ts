import type { Basis } from "../../../shared/api/ranking.ts";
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

export function popularityBasis(why: "nothing similar" | "service failed"): Basis {
  const cause = why === "nothing similar" ? "no similar disease has any" : "similar diseases could not be consulted";
  const text =
    `This disease has no known miRNA in this release, and ${cause}. ` +
    "The ranking is popularity alone: it says nothing about this disease in particular.";
  return { kind: "popularity", text, knownMirnas: 0 };
}

export function seedBasis(seeds: number, knownMirnas: number): Basis {
  const known = knownMirnas > 0 ? ` and this disease's ${counted(knownMirnas, "known miRNA")}` : "";
  return { kind: "seeds", text: `Based on a walk from your ${counted(seeds, "seed")}${known}.`, knownMirnas };
}
