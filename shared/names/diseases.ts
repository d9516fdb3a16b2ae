import type { DiseaseNode } from "../network/network.ts";
import { compareText } from "../text.ts";
import { byLocalTerm, inMesh, type Match, nearLocalTerm } from "./disease-rules.ts";
import { type DiseaseVocabulary, meshNode } from "./disease-vocabulary.ts";
import { MAX_NAME_LENGTH, type Named, type Names, type Resolution, type SearchHit } from "./resolution.ts";
import { TermSearch } from "./term-search.ts";

const MESH_ID = /^(?:(?:mesh|msh)\s?[:_]\s?)?(D\d{6}|D\d{9}|[CF]\d\d(?:\.\d{3})*)$/i;
const LOCAL_ID = /^local:(.+)$/i;

function idIn(text: string): string | undefined {
  const [, mesh] = MESH_ID.exec(text) ?? [];
  const [, local] = LOCAL_ID.exec(text) ?? [];
  // A bare tree number is left alone, since C50 is far more often an ICD-10 code.
  if (mesh && !/^[CF]/i.test(text)) return `MESH:${mesh.toUpperCase()}`;
  return local && `LOCAL:${local.toLowerCase()}`;
}

/** Every MeSH disease and each local one. Indexes are built when they are first needed. */
export class DiseaseNames implements Names {
  readonly #vocabulary: DiseaseVocabulary;
  #numbers?: Map<string, number>;
  #search?: TermSearch;

  constructor(vocabulary: DiseaseVocabulary) {
    this.#vocabulary = vocabulary;
  }

  resolve(input: string): Resolution {
    const match = input.length > MAX_NAME_LENGTH ? undefined : this.#match(input.trim());
    if (!match) return { status: "unknown" };
    const candidates = match.diseases.map((disease) => this.#named(disease)).sort((a, b) => compareText(a.id, b.id));
    if (candidates.length > 1) return { status: "ambiguous", candidates };
    return { status: "matched", ...candidates[0], via: match.via };
  }

  suggest(input: string, limit: number): Named[] {
    const terms = this.#index().resembling(input.slice(0, MAX_NAME_LENGTH), limit);
    return terms.map(({ target }) => this.#named(target));
  }

  search(query: string, limit: number): SearchHit[] {
    const resolved = this.resolve(query);
    const meant =
      resolved.status === "matched" ? [resolved] : resolved.status === "ambiguous" ? resolved.candidates : [];
    const typed = query.slice(0, MAX_NAME_LENGTH);
    const completed = this.#index().complete(typed, limit);
    const terms = completed.length > 0 ? completed : this.#index().resembling(typed, limit);
    const completions = terms.map(({ text, target }) => ({ ...this.#named(target), term: text }));
    const first = meant.map(({ id, name }) => completions.find((hit) => hit.id === id) ?? { id, name, term: name });
    return [...new Set([...first, ...completions])].slice(0, limit);
  }

  /** The disease with exactly this id, whether or not it has pairs. Its genes are only in the network. */
  node(id: string): DiseaseNode | undefined {
    const { mesh, local } = this.#vocabulary;
    const disease = this.#numberOf(id);
    if (disease === undefined) return undefined;
    return disease < mesh.names.length ? meshNode(mesh, disease) : { ...local[disease - mesh.names.length], genes: [] };
  }

  #match(name: string): Match | undefined {
    const { mesh, localTerms } = this.#vocabulary;
    const id = idIn(name);
    const identified = id ? this.#numberOf(id) : undefined;
    if (identified !== undefined) return { diseases: [identified], via: "id" };
    const match = inMesh(mesh, name);
    if (match?.diseases.length === 1) return match;
    // Rows under an ambiguous name are kept as a local disease, and a query must find them again.
    return (
      byLocalTerm(localTerms, name) ?? match ?? nearLocalTerm(localTerms, name, (disease) => this.#named(disease).name)
    );
  }

  #named(disease: number): Named {
    const { mesh, local } = this.#vocabulary;
    if (disease < mesh.names.length) return { id: mesh.ids[disease], name: mesh.names[disease] };
    const { id, name } = local[disease - mesh.names.length];
    return { id, name };
  }

  #numberOf(id: string): number | undefined {
    const { mesh, local } = this.#vocabulary;
    this.#numbers ??= new Map(
      [...mesh.ids.slice(0, mesh.names.length), ...local.map(({ id }) => id)].map((id, disease) => [id, disease]),
    );
    return this.#numbers.get(id);
  }

  #index(): TermSearch {
    const { mesh, localTerms, degrees } = this.#vocabulary;
    this.#search ??= new TermSearch([mesh.terms, localTerms, mesh.otherTerms], degrees);
    return this.#search;
  }
}
