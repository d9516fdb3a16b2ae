import { DEFAULT_PARAMETERS } from "../../shared/dataset/parameters.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { evaluatedScores } from "../support/scoring.ts";
import { isNamed, networkFrom } from "./papers.ts";

const METHODS = ["popularity", "midp", "spm", "merged"];
const CASES = [
  ["Lung Neoplasms", 50],
  ["Breast Neoplasms", 50],
  ["Breast Neoplasms", 20, "16 (SPM)"],
];

export const title = "Candidates from HMDD v2.0 that HMDD v3.2 lists for the same disease";
export const note = "The papers confirm from other databases and by reading, so their counts are not like for like.";

function knownFor(network, name) {
  const disease = network.diseases.findIndex((node) => isNamed(node, name));
  return { disease, known: new Set(pairsOf(network).mirnasOf[disease].map((mirna) => network.mirnas[mirna].id)) };
}

export async function run() {
  const [early, late] = [await networkFrom("hmdd-2.0.json"), await networkFrom("hmdd-3.2.json")];
  const scores = await evaluatedScores(METHODS, early, DEFAULT_PARAMETERS);
  const rows = CASES.map(([name, top, published]) => {
    const { disease, known } = knownFor(early, name);
    const confirmed = knownFor(late, name).known;
    const confirmedBy = (method) =>
      early.mirnas
        .map(({ id }, mirna) => ({ id, score: scores[method][disease][mirna] }))
        .filter(({ id }) => !known.has(id))
        .sort((a, b) => b.score - a.score)
        .slice(0, top)
        .filter(({ id }) => confirmed.has(id)).length;
    return [`${name}, top ${top}`, published, ...METHODS.map(confirmedBy)];
  });
  return [["", "Published", ...METHODS], ...rows];
}
