import type { DiseaseNode, GeneLinks, Network } from "../network/network.ts";
import { Holders } from "./holders.ts";
import type { SimilarityRows } from "./rows.ts";
import { semanticRows } from "./semantic.ts";

type DiseaseAnnotations = Pick<Network, "diseases" | "geneLinks" | "supplied">;

/**
 * The similarity of any disease's genes to those of each of `diseases`: every gene of either disease at its best link
 * into the other, over the number of genes of both. It is 0 where either has no genes.
 */
export function geneSimilarity(diseases: DiseaseNode[], links: GeneLinks): SimilarityRows<DiseaseNode> {
  const geneCount = links.start.length - 1;
  const holders = new Holders(
    diseases.map(({ genes }) => genes),
    geneCount,
  );
  const withGenes = diseases.flatMap(({ genes }, disease) => (genes.length > 0 ? [disease] : []));
  const bestIntoQuery = new Float32Array(geneCount);
  const bestIntoDisease = new Float32Array(diseases.length);
  const matched = new Float64Array(diseases.length);
  const row = new Float32Array(diseases.length);

  function follow(neighbour: number, weight: number): void {
    if (weight > bestIntoQuery[neighbour]) bestIntoQuery[neighbour] = weight;
    for (let at = holders.start[neighbour]; at < holders.start[neighbour + 1]; at++) {
      const disease = holders.nodes[at];
      if (weight > bestIntoDisease[disease]) bestIntoDisease[disease] = weight;
    }
  }

  return ({ genes }) => {
    if (genes.length === 0) return row.fill(0);
    bestIntoQuery.fill(0);
    matched.fill(0);
    for (const gene of genes) {
      bestIntoDisease.fill(0);
      follow(gene, 1);
      for (let at = links.start[gene]; at < links.start[gene + 1]; at++) follow(links.neighbour[at], links.weight[at]);
      for (const disease of withGenes) matched[disease] += bestIntoDisease[disease];
    }
    for (const disease of withGenes) {
      const theirs = diseases[disease].genes;
      for (const gene of theirs) matched[disease] += bestIntoQuery[gene];
      row[disease] = matched[disease] / (genes.length + theirs.length);
    }
    return row;
  };
}

/** Whether any of SPM's disease similarity comes from genes. */
export function usesGenes({ diseases, geneLinks, supplied }: DiseaseAnnotations): boolean {
  return !supplied?.diseases && geneLinks !== undefined && diseases.some(({ genes }) => genes.length > 0);
}

/** The disease similarity of SPM: by genes where both diseases have some, and semantic elsewhere. */
export function geneBasedRows(network: DiseaseAnnotations): SimilarityRows {
  const { diseases, geneLinks } = network;
  const semantic = semanticRows(network);
  if (!geneLinks || !usesGenes(network)) return semantic;
  const byGenes = geneSimilarity(diseases, geneLinks);
  return (disease) => {
    const row = semantic(disease);
    if (diseases[disease].genes.length === 0) return row;
    byGenes(diseases[disease]).forEach((value, other) => {
      if (diseases[other].genes.length > 0) row[other] = value;
    });
    return row;
  };
}
