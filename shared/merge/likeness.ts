import type { DiseaseNode } from "../network/network.ts";

const termsOf = ({ id, name, ancestors }: DiseaseNode): Set<string> =>
  new Set([id, ...Object.keys(ancestors), ...(name.toLowerCase().match(/[a-z]{3,}/g) ?? [])]);

/**
 * How alike diseases are: the cosine of their headings and the words of their names, rare ones counting most. Unlike
 * semantic similarity, it also relates the diseases that the ontology lacks. A disease's likeness to itself is 0.
 */
export function diseaseLikeness(diseases: DiseaseNode[]): (disease: number) => Float64Array {
  const diseasesWith = new Map<string, number[]>();
  const groupsOf = diseases.map((node, disease) =>
    Array.from(termsOf(node), (term) => {
      const group = diseasesWith.get(term) ?? [];
      diseasesWith.set(term, group);
      group.push(disease);
      return group;
    }),
  );
  const squaredRarity = (group: number[]): number => {
    const rarity = Math.log(diseases.length / group.length);
    return rarity * rarity;
  };
  const lengths = groupsOf.map((groups) => Math.sqrt(groups.reduce((sum, group) => sum + squaredRarity(group), 0)));
  const likeness = new Float64Array(diseases.length);
  return (disease) => {
    likeness.fill(0);
    for (const group of groupsOf[disease]) {
      const shared = squaredRarity(group) / lengths[disease];
      for (const other of group) if (other !== disease) likeness[other] += shared / lengths[other];
    }
    return likeness;
  };
}
