import type { DiseaseNode } from "../network/network.ts";
import type { TermTable } from "./term-table.ts";

/** Every MeSH disease, with or without pairs. A disease's number is its place in `names`. */
export interface MeshVocabulary {
  /** The diseases, then those of their ancestors that are not diseases themselves. */
  ids: string[];
  names: string[];
  /** Disease d's ancestors are `start[d]` up to `start[d + 1]`. */
  ancestors: { start: Uint32Array; heading: Uint32Array; levels: Uint8Array };
  terms: TermTable;
  /** The names and ids that `diseaseNames` sources add. */
  otherTerms: TermTable;
}

/** The release file `diseaseNames`. The local diseases are numbered after MeSH's. */
export interface DiseaseVocabulary {
  mesh: MeshVocabulary;
  local: Omit<DiseaseNode, "genes">[];
  localTerms: TermTable;
  /** Each disease's number of known miRNAs, which orders completions. */
  degrees: Uint32Array;
}

export function meshNode({ ids, names, ancestors }: MeshVocabulary, disease: number): DiseaseNode {
  const levels: Record<string, number> = {};
  for (let at = ancestors.start[disease]; at < ancestors.start[disease + 1]; at++) {
    levels[ids[ancestors.heading[at]]] = ancestors.levels[at];
  }
  return { id: ids[disease], name: names[disease], ancestors: levels, genes: [] };
}
