import type { DiseaseVocabulary } from "../names/disease-vocabulary.ts";
import { DiseaseNames } from "../names/diseases.ts";
import type { GeneLinks } from "../network/network.ts";
import { geneKey, readDiseaseGenes, readGeneNetwork } from "../sources/genes.ts";

import { detached } from "../sources/text.ts";
import { Numbering } from "./numbering.ts";
import type { Sources } from "./tally.ts";
import { Triples } from "./triples.ts";

export interface DiseaseGenes {
  /** Each disease's genes. */
  genes: number[][];
  geneLinks?: GeneLinks;
}

/** The diseases' genes, and each gene's number by its symbol and by its Entrez id. */
interface GeneSets {
  genes: number[][];
  numbers: Map<string, number>;
  count: number;
}

async function readGeneSets(sources: Sources, ids: string[], names: DiseaseNames): Promise<GeneSets> {
  const nodes = new Map(ids.map((id, disease) => [id, disease]));
  const diseaseOf = new Map<string, number | string>();
  const identify = (name: string): number | string => {
    const resolution = names.resolve(name);
    if (resolution.status !== "matched") return `${resolution.status} disease`;
    return nodes.get(resolution.id) ?? "the disease has no pair in the dataset";
  };
  const numbering = new Numbering();
  const numbers = new Map<string, number>();
  const links = new Triples();
  await sources.each("diseaseGenes", readDiseaseGenes, ({ line, disease: name, gene: symbol, entrez }, tally) => {
    const disease = diseaseOf.get(name) ?? identify(name);
    if (!diseaseOf.has(name)) diseaseOf.set(detached(name), disease);
    const keys = [symbol, entrez].map(geneKey).filter(Boolean);
    if (keys.length === 0) return tally.skip("no gene", `line ${line}`);
    if (typeof disease === "string") return tally.skip(disease, name);
    const gene = numbers.get(keys[0]) ?? numbering.numberOf(keys[0]);
    for (const key of keys) if (!numbers.has(key)) numbers.set(detached(key), gene);
    links.add(disease, gene, 0, tally, line);
  });
  const { places } = numbering.sorted();
  links.renumber(1, places);
  for (const [key, gene] of numbers) numbers.set(key, places[gene]);
  const genes = ids.map((): number[] => []);
  const [diseases, members] = links.distinct("repeats the disease and gene of an earlier row");
  for (const [at, disease] of diseases.entries()) genes[disease].push(members[at]);
  return { genes, numbers, count: numbering.size };
}

/** Scores that already lie in 0..1 stay. Others are scaled by the least and the greatest in the whole network. */
async function readLinks(sources: Sources, { numbers, count }: GeneSets): Promise<GeneLinks> {
  const links = new Triples();
  // A score travels as the bits of its 32-bit float, inverted so that of two positive ones the greater sorts first.
  const float = new Float32Array(1);
  const bits = new Uint32Array(float.buffer);
  let least = Number.POSITIVE_INFINITY;
  let greatest = Number.NEGATIVE_INFINITY;
  await sources.each("geneNetwork", readGeneNetwork, ({ line, first, second, score }, tally) => {
    if (first === "" || second === "") return tally.skip("no gene", `line ${line}`);
    float[0] = score === "" ? Number.NaN : Number(score) || Number(score.normalize("NFKC").replace(",", "."));
    if (!Number.isFinite(float[0])) return tally.skip("the score is not a number", `line ${line}`);
    least = Math.min(least, float[0]);
    greatest = Math.max(greatest, float[0]);
    const a = numbers.get(geneKey(first));
    const b = numbers.get(geneKey(second));
    if (a === undefined || b === undefined)
      return tally.skip("not between two genes of the dataset's diseases", a === undefined ? first : second);
    if (a === b) return tally.skip("links a gene to itself", first);
    links.add(Math.min(a, b), Math.max(a, b), ~bits[0], tally, line);
  });
  const [lower, higher, inverted] = links.distinct("repeats the genes of another row", 2);
  const scores = new Float32Array(inverted.map((score) => ~score).buffer);
  const [floor, range] =
    least >= 0 && greatest <= 1 ? [0, 1] : least === greatest ? [least - 1, 1] : [least, greatest - least];
  const start = new Uint32Array(count + 1);
  for (const genes of [lower, higher]) for (const gene of genes) start[gene + 1]++;
  for (let gene = 0; gene < count; gene++) start[gene + 1] += start[gene];
  const next = start.slice();
  const neighbour = new Uint32Array(2 * scores.length);
  const weight = new Float32Array(2 * scores.length);
  for (const [from, to] of [
    [higher, lower],
    [lower, higher],
  ]) {
    scores.forEach((score, link) => {
      neighbour[next[from[link]]] = to[link];
      weight[next[from[link]]++] = (score - floor) / range;
    });
  }
  return { start, neighbour, weight };
}

/** Without a gene network, a gene is like itself alone. */
export async function annotateDiseases(
  sources: Sources,
  ids: string[],
  vocabulary: DiseaseVocabulary,
): Promise<DiseaseGenes> {
  const sets = await readGeneSets(sources, ids, new DiseaseNames(vocabulary));
  const geneLinks = await readLinks(sources, sets);
  return { genes: sets.genes, geneLinks: sets.count > 0 ? geneLinks : undefined };
}
