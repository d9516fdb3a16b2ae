import { correctionOf } from "../names/corrections.ts";
import { byMeshTerm, inMesh } from "../names/disease-rules.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import { isAcronym, looseKey, withoutRemark } from "../names/disease-words.ts";
import { MAX_NAME_LENGTH } from "../names/resolution.ts";
import { losesSite } from "../names/subtypes.ts";
import { packTerms } from "../names/term-table.ts";
import { type CrossReference, readCrossReferences } from "../sources/cross-references.ts";
import { detached } from "../sources/text.ts";
import { compareText } from "../text.ts";
import type { Conflict } from "./report.ts";
import type { Sources, Tally } from "./tally.ts";

interface Claim {
  text: string;
  diseases: number[];
}

/** Gathers what the `diseaseNames` sources claim, and keeps what neither MeSH nor a correction overrules. */
class Claims {
  readonly #mesh: MeshVocabulary;
  readonly #numbers: Map<string, number>;
  readonly #claims = new Map<string, Claim>();
  readonly #cited = new Map<string, Claim>();
  readonly #overruled = new Map<string, Conflict>();

  constructor(mesh: MeshVocabulary) {
    this.#mesh = mesh;
    this.#numbers = new Map(mesh.names.map((_, disease) => [mesh.ids[disease], disease]));
  }

  add(entry: CrossReference, tally: Tally): void {
    const { name, meshIds, obsolete } = entry;
    const claimed = meshIds.flatMap((id) => this.#numbers.get(`MESH:${id}`) ?? []);
    // An entry whose own name is a MeSH term is that disease, whatever it refers to.
    const diseases = obsolete ? [] : (this.#settled(name, claimed) ?? claimed);
    if (obsolete) tally.skip("obsolete", name);
    else if (diseases.length > 0) {
      if (this.#claimAll(entry, diseases) === 0) tally.merge("adds no new name", name);
    } else if (claimed.length > 0) tally.skip("its MeSH id is another or a wider disease", name);
    else tally.skip(meshIds.length > 0 ? "its MeSH id is not a disease descriptor" : "no MeSH id", name);
  }

  finish(): { mesh: MeshVocabulary; conflicts: Conflict[] } {
    const claims = [
      ...this.#claims.values(),
      ...[...this.#cited].flatMap(([key, cited]) => (this.#claims.has(key) ? [] : cited)),
    ];
    const terms = claims.flatMap(({ text, diseases }) => diseases.map((target) => ({ text, target })));
    const mesh = { ...this.#mesh, otherTerms: packTerms(terms) };
    const disputed = claims
      .filter(({ text, diseases }) => diseases.length > 1 && !isAcronym(text))
      .map(({ text, diseases }) => this.#conflict(text, diseases, inMesh(mesh, text)?.diseases ?? []));
    return { mesh, conflicts: [...this.#overruled.values(), ...disputed].sort((a, b) => compareText(a.name, b.name)) };
  }

  /** Returns how many of the claims are new. */
  #claimAll({ name, synonyms, ids, citedIds }: CrossReference, diseases: number[]): number {
    const names = [name, ...synonyms].filter((text) => !this.#settled(text, diseases));
    return [
      ...[...names, ...ids].map((text) => claim(this.#claims, text, diseases)),
      ...citedIds.map((id) => claim(this.#cited, id, diseases)),
    ].filter(Boolean).length;
  }

  /** What a name means whatever the sources claim, if that is known. A claim that differs is a conflict. */
  #settled(name: string, claimed: number[]): number[] | undefined {
    const mesh = this.#mesh;
    const settled = correctionOf(withoutRemark(name))
      ? (inMesh(mesh, name)?.diseases ?? [])
      : (byMeshTerm(mesh, name)?.diseases ??
        (claimed.some((disease) => losesSite(mesh, name, disease)) ? [] : undefined));
    if (settled && claimed.length > 0 && !claimed.some((disease) => settled.includes(disease))) {
      const conflict = this.#conflict(detached(name), claimed, settled);
      this.#overruled.set(`${looseKey(name)} ${conflict.claimed}`, conflict);
    }
    return settled;
  }

  #conflict(name: string, claimed: number[], outcome: number[]): Conflict {
    const { ids } = this.#mesh;
    return {
      name,
      claimed: claimed.map((disease) => ids[disease]),
      outcome: outcome.length > 1 ? "ambiguous" : (ids[outcome[0]] ?? "none"),
    };
  }
}

/** Returns whether any of the diseases is new for this name. */
function claim(claims: Map<string, Claim>, name: string, diseases: number[]): boolean {
  const text = withoutRemark(name.replace(/\s+/g, " "));
  const key = looseKey(text);
  if (key === "" || text.length > MAX_NAME_LENGTH) return false;
  const earlier = claims.get(key) ?? { text: detached(text), diseases: [] };
  const all = [...new Set([...earlier.diseases, ...diseases])];
  claims.set(detached(key), { text: earlier.text, diseases: all });
  return all.length > earlier.diseases.length;
}

export async function withOtherNames(
  sources: Sources,
  mesh: MeshVocabulary,
): Promise<{ mesh: MeshVocabulary; conflicts: Conflict[] }> {
  const claims = new Claims(mesh);
  await sources.each("diseaseNames", readCrossReferences, (entry, tally) => claims.add(entry, tally));
  return claims.finish();
}
