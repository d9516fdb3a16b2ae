import type { MirnaVocabulary } from "../names/mirna-vocabulary.ts";
import { MirnaNames } from "../names/mirnas.ts";
import type { MirnaNode } from "../network/network.ts";
import { geneKey, readTargets } from "../sources/genes.ts";

import { readFamilies } from "../sources/mirbase.ts";
import { detached } from "../sources/text.ts";
import { compareText } from "../text.ts";
import { identifyMirna, NameUses } from "./name-uses.ts";
import { Numbering } from "./numbering.ts";
import type { Sources } from "./tally.ts";
import { Triples } from "./triples.ts";

type Annotations = Omit<MirnaNode, "id">;

const NOT_A_NODE = "the miRNA has no pair in the dataset";

async function addFamilies(sources: Sources, names: MirnaNames, wanted: Map<string, Annotations>): Promise<void> {
  await sources.each("mirnaFamilies", readFamilies, ({ accession, name, family }, tally) => {
    if (!name.startsWith("hsa-")) return tally.skip("another species", name);
    const { id, status, rule } = identifyMirna(names, names.resolve(accession).status === "unknown" ? name : accession);
    const families = wanted.get(id)?.families;
    if (!families) tally.skip(status === "matched" ? NOT_A_NODE : rule, name);
    else if (families.includes(family)) tally.merge("another copy of the same miRNA", name);
    else families.push(detached(family));
  });
}

function addClusters({ ids, clusters }: MirnaVocabulary, wanted: Map<string, Annotations>): void {
  for (const members of clusters.map((cluster) => cluster.map((mirna) => ids[mirna]))) {
    const label = `${members[0]} to ${members.at(-1)} (${members.length})`;
    for (const id of members) wanted.get(id)?.clusters.push(label);
  }
}

async function addTargets(sources: Sources, names: MirnaNames, wanted: Map<string, Annotations>): Promise<void> {
  const annotations = [...wanted.values()];
  const numbers = new Map([...wanted.keys()].map((id, mirna) => [id, mirna]));
  const uses = new NameUses("mirna", (name) => identifyMirna(names, name));
  const genes = new Numbering();
  const links = new Triples();
  await sources.each("mirnaTargets", readTargets, ({ line, mirna, gene, species, support }, tally) => {
    const { id, status, rule } = uses.count(mirna);
    const number = numbers.get(id);
    if (number === undefined) tally.skip(status === "matched" ? NOT_A_NODE : rule, mirna);
    else if (geneKey(gene) === "") tally.skip("no gene", `line ${line}`);
    else if (species !== "" && !/^(homo sapiens|human|hsa|9606)$/i.test(species))
      tally.skip("a gene of another species", species);
    else if (/^non-functional/i.test(support)) tally.skip("the experiment found no interaction", `line ${line}`);
    else links.add(number, genes.numberOf(geneKey(gene)), 0, tally, line);
  });
  links.renumber(1, genes.sorted().places);
  const [mirnas, targets] = links.distinct("repeats the miRNA and gene of an earlier row");
  for (const [at, mirna] of mirnas.entries()) annotations[mirna].targets.push(targets[at]);
}

/** Gives each miRNA its families, clusters and targets. A name taken as given has those of the miRNA that it means. */
export async function annotateMirnas(
  sources: Sources,
  ids: string[],
  vocabulary: MirnaVocabulary,
): Promise<MirnaNode[]> {
  const names = new MirnaNames(vocabulary);
  const meant = ids
    .map((id) => identifyMirna(names, id))
    .map(({ status, id }) => (status === "matched" ? id : undefined));
  const wanted = new Map<string, Annotations>();
  for (const id of meant) if (id) wanted.set(id, { families: [], clusters: [], targets: [] });
  await addFamilies(sources, names, wanted);
  addClusters(vocabulary, wanted);
  await addTargets(sources, names, wanted);
  return ids.map((id, mirna) => {
    const { families = [], clusters = [], targets = [] } = wanted.get(meant[mirna] ?? "") ?? {};
    return {
      id,
      families: families.toSorted(compareText),
      clusters: [...new Set(clusters)].sort(compareText),
      targets,
    };
  });
}
