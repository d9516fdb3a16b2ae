import { MAX_SUGGESTED_NAMES } from "../../shared/api/limits.ts";
import type { Kind, Search } from "../../shared/api/names.ts";
import { beginsLikeMirna } from "../../shared/names/kind.ts";
import type { Names } from "../../shared/names/resolution.ts";
import type { NodeReading } from "./client.ts";
import type { OpenRelease } from "./open-release.ts";

const SUGGESTIONS = 5;

interface Vocabulary {
  names: Names;
  placeOf(id: string): { node?: number; pairs: number };
}

async function vocabularyOf(release: OpenRelease, kind: Kind): Promise<Vocabulary> {
  const [names, { nodes, pairs }] = await Promise.all([
    kind === "mirna" ? release.mirnaNames() : release.diseaseNames(),
    release.graph(),
  ]);
  const partners = kind === "mirna" ? pairs.diseasesOf : pairs.mirnasOf;
  return {
    names,
    placeOf(id) {
      const node = nodes[kind].get(id);
      return { node, pairs: node === undefined ? 0 : partners[node].length };
    },
  };
}

export async function resolveNames(release: OpenRelease, kind: Kind, inputs: string[]): Promise<NodeReading[]> {
  const { names, placeOf } = await vocabularyOf(release, kind);
  let unknown = 0;
  return inputs.map((input) => {
    const resolution = names.resolve(input);
    if (resolution.status === "matched") return { input, ...resolution, ...placeOf(resolution.id) };
    const suggest = resolution.status === "unknown" && ++unknown <= MAX_SUGGESTED_NAMES;
    return { input, ...resolution, suggestions: suggest ? names.suggest(input, SUGGESTIONS) : undefined };
  });
}

export async function searchNames(
  release: OpenRelease,
  query: string,
  limit: number,
  only?: Kind,
): Promise<Search["results"]> {
  const both: Kind[] = beginsLikeMirna(query) ? ["mirna", "disease"] : ["disease", "mirna"];
  const lists = (only ? [only] : both).map(async (kind) => {
    const { names, placeOf } = await vocabularyOf(release, kind);
    return names.search(query, limit).map((hit) => ({ kind, ...hit, pairs: placeOf(hit.id).pairs }));
  });
  return (await Promise.all(lists)).flat().slice(0, limit);
}
