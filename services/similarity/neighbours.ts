import type { Page } from "../../shared/api/requests.ts";
import type { Parameters } from "../../shared/dataset/parameters.ts";
import type { Named } from "../../shared/names/resolution.ts";
import { annotationParts, combineParts, type MirnaParts, partWeights } from "../../shared/similarity/combined.ts";
import { geneSimilarity } from "../../shared/similarity/genes.ts";
import { compareText } from "../../shared/text.ts";
import type { DiseaseNeighbours, MirnaNeighbours } from "./client.ts";
import type { OpenRelease } from "./open-release.ts";

interface Neighbourhood<Parts> {
  self?: number;
  similarity: Float32Array;
  nodes: Named[];
  partners: number[][];
  partsOf(node: number): Parts;
}

function nearest<Parts>(
  { self, similarity, nodes, partners, partsOf }: Neighbourhood<Parts>,
  { limit, offset }: Page,
): { total: number; results: (Omit<DiseaseNeighbours["results"][number], "parts"> & { parts: Parts })[] } {
  const own = new Set(self === undefined ? [] : partners[self]);
  const order = [...nodes.keys()]
    .filter((node) => node !== self && similarity[node] > 0)
    .sort((a, b) => similarity[b] - similarity[a] || compareText(nodes[a].name, nodes[b].name));
  const results = order.slice(offset, offset + limit).map((node, place) => ({
    rank: offset + place + 1,
    id: nodes[node].id,
    name: nodes[node].name,
    similarity: similarity[node],
    parts: partsOf(node),
    pairs: partners[node].length,
    sharedPairs: partners[node].filter((partner) => own.has(partner)).length,
  }));
  return { total: order.length, results };
}

export async function similarDiseases(release: OpenRelease, id: string, page: Page): Promise<DiseaseNeighbours> {
  const { network, pairs } = await release.graph();
  const { diseases, geneLinks, supplied } = network;
  const disease = await release.disease(id);
  const similarity = await release.similarityOf(disease);
  const hasGenes = geneLinks && disease.node.genes.length > 0;
  const byGenes =
    hasGenes && (await release.part("genes", async () => geneSimilarity(diseases, geneLinks)))(disease.node);
  const partsOf = (other: number): DiseaseNeighbours["results"][number]["parts"] =>
    supplied?.diseases && disease.number !== undefined
      ? { supplied: similarity[other] }
      : {
          semantic: similarity[other],
          genes: byGenes && diseases[other].genes.length > 0 ? byGenes[other] : undefined,
        };
  return nearest({ self: disease.number, similarity, nodes: diseases, partners: pairs.mirnasOf, partsOf }, page);
}

export async function similarMirnas(
  release: OpenRelease,
  { mirna, parameters, page }: { mirna: number; parameters: Parameters; page: Page },
  misim: Float32Array,
): Promise<MirnaNeighbours> {
  const { network, pairs } = await release.graph();
  const parts = { ...(await release.part("annotations", async () => annotationParts(network.mirnas)))(mirna), misim };
  const weights = partWeights(network, parameters);
  const used = (Object.keys(weights) as (keyof MirnaParts<number>)[]).filter((part) => weights[part] > 0);
  const named = (amountOf: (part: keyof MirnaParts<number>) => number): MirnaNeighbours["weights"] =>
    Object.fromEntries(used.map((part) => [network.supplied?.mirnas ? "supplied" : part, amountOf(part)]));
  const neighbourhood = {
    self: mirna,
    similarity: combineParts(mirna, parts, weights),
    nodes: network.mirnas.map(({ id }) => ({ id, name: id })),
    partners: pairs.diseasesOf,
    partsOf: (other: number) => named((part) => parts[part][other]),
  };
  return { weights: named((part) => weights[part]), ...nearest(neighbourhood, page) };
}
