import { respelled } from "../names/corrections.ts";
import { inMesh } from "../names/disease-rules.ts";
import type { DiseaseVocabulary, MeshVocabulary } from "../names/disease-vocabulary.ts";
import { looseKey, withoutRemark } from "../names/disease-words.ts";
import { DiseaseNames } from "../names/diseases.ts";
import { localAncestors } from "../names/subtypes.ts";
import { packTerms } from "../names/term-table.ts";
import { compareText } from "../text.ts";
import type { NameUse } from "./report.ts";

export type Identity = Pick<NameUse, "status" | "id" | "name" | "rule">;

/** The same for all spellings and word orders of a name, so it does not depend on which of them a dataset has. */
export const localId = (name: string): string => `LOCAL:${looseKey(withoutRemark(name)).replaceAll(" ", "-")}`;

/** Gives the names in a dataset their ids, and collects those that MeSH lacks. */
export class DiseaseRegister {
  readonly #mesh: MeshVocabulary;
  readonly #meshNames: DiseaseNames;
  readonly #spellings = new Map<string, string[]>();

  constructor(mesh: MeshVocabulary) {
    this.#mesh = mesh;
    this.#meshNames = new DiseaseNames(this.vocabulary(new Map()));
  }

  identify(input: string): Identity {
    const resolution = this.#meshNames.resolve(input);
    if (resolution.status === "matched") {
      return { status: "matched", id: resolution.id, name: resolution.name, rule: resolution.via };
    }
    if (!/\p{L}/u.test(looseKey(input)) || input.startsWith("#"))
      return { status: "unknown", id: "", name: "", rule: "not a disease's name" };
    const candidates = inMesh(this.#mesh, input)?.diseases.map((disease) => this.#mesh.ids[disease]);
    const rule = candidates ? `ambiguous in MeSH: ${candidates.join(" ")}` : "not in MeSH";
    // A table made from mirlink's own output may give a local disease by its id.
    const words = input.slice("LOCAL:".length);
    const name = words !== "" && localId(words) === input ? words : respelled(input);
    return { status: "local", id: localId(name), name, rule };
  }

  /** Makes a local disease part of the vocabulary. Its first spelling is its name. */
  keep(id: string, spelling: string): void {
    const spellings = this.#spellings.get(id) ?? [];
    if (!spellings.includes(spelling)) this.#spellings.set(id, [...spellings, spelling]);
  }

  /** `degrees` has each disease's number of known miRNAs by id. */
  vocabulary(degrees: Map<string, number>): DiseaseVocabulary {
    const mesh = this.#mesh;
    const kept = [...this.#spellings].sort(([a], [b]) => compareText(a, b));
    const local = kept.map(([id, [name]]) => ({ id, name, ancestors: localAncestors(mesh, name) }));
    const terms = kept.flatMap(([, spellings], at) => {
      return spellings.map((text) => ({ text: withoutRemark(text), target: mesh.names.length + at }));
    });
    const ids = [...mesh.ids.slice(0, mesh.names.length), ...local.map(({ id }) => id)];
    return { mesh, local, localTerms: packTerms(terms), degrees: Uint32Array.from(ids, (id) => degrees.get(id) ?? 0) };
  }
}
