import type { FamilyReports } from "../../shared/corpus/family-reports.ts";
import type { NotesIndex } from "../../shared/corpus/notes.ts";
import { Literature } from "../../shared/evidence/literature.ts";
import { DiseaseNames } from "../../shared/names/diseases.ts";
import { MirnaNames } from "../../shared/names/mirnas.ts";
import type { DiseaseNode, Network } from "../../shared/network/network.ts";
import { type Pairs, pairsOf } from "../../shared/network/pairs.ts";
import { type RELEASE_FILES, type ReleaseRef, releaseKey } from "../../shared/release/layout.ts";
import { readRecord } from "../../shared/release/record.ts";
import { semanticRows, wangSimilarity } from "../../shared/similarity/semantic.ts";
import type { StoreReader } from "../../shared/store/store.ts";
import { Memo } from "../platform/memo.ts";

export interface Graph {
  network: Network;
  pairs: Pairs;
  nodes: Record<"mirna" | "disease", Map<string, number>>;
}

/** A disease of the vocabulary. `number` is its node's, if it is in the network. */
export interface Disease {
  node: DiseaseNode;
  number?: number;
}

/** One release's parts, each read when it is first needed. */
export class OpenRelease {
  readonly #parts = new Memo<object>({ max: 16 });

  constructor(
    readonly store: StoreReader,
    readonly ref: ReleaseRef,
  ) {}

  /** Keeps anything else that is made from this release alone. */
  part<T extends object>(name: string, load: () => Promise<T>): Promise<T> {
    return this.#parts.get(name, load) as Promise<T>;
  }

  graph(): Promise<Graph> {
    return this.part("graph", async () => {
      const network = await this.#read<Network>("network");
      const numbers = (nodes: { id: string }[]): Map<string, number> =>
        new Map(nodes.map(({ id }, node) => [id, node]));
      return {
        network,
        pairs: pairsOf(network),
        nodes: { mirna: numbers(network.mirnas), disease: numbers(network.diseases) },
      };
    });
  }

  mirnaNames(): Promise<MirnaNames> {
    return this.part("mirnaNames", async () => new MirnaNames(await this.#read("mirnaNames")));
  }

  diseaseNames(): Promise<DiseaseNames> {
    return this.part("diseaseNames", async () => new DiseaseNames(await this.#read("diseaseNames")));
  }

  notesIndex(): Promise<NotesIndex> {
    return this.part("notesIndex", () => this.#read("notesIndex"));
  }

  literature(): Promise<Literature> {
    return this.part("literature", async () => {
      const [{ network }, families, names] = await Promise.all([
        this.graph(),
        this.#read<FamilyReports>("familyReports"),
        this.diseaseNames(),
      ]);
      return new Literature(network, families, (id) => names.node(id));
    });
  }

  async disease(id: string): Promise<Disease> {
    const { network, nodes } = await this.graph();
    const number = nodes.disease.get(id);
    const node = number === undefined ? (await this.diseaseNames()).node(id) : network.diseases[number];
    if (!node) throw new Error(`Release ${this.ref.id} has no disease ${id}`);
    return { node, number };
  }

  /** A disease's similarity to each disease of the network. It is computed, since the disease may be any of MeSH. */
  async similarityOf({ node, number }: Disease): Promise<Float32Array> {
    const { network } = await this.graph();
    if (number !== undefined && network.supplied?.diseases) return semanticRows(network)(number);
    const similarityTo = await this.part("wang", async () => wangSimilarity(network.diseases));
    return similarityTo(node).slice();
  }

  #read<T>(file: keyof typeof RELEASE_FILES): Promise<T> {
    return readRecord<T>(this.store, releaseKey(this.ref.id, file));
  }
}
