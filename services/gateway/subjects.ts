import type { Kind } from "../../shared/api/names.ts";
import type { Named } from "../../shared/names/resolution.ts";
import { Memo } from "../platform/memo.ts";
import { Problem } from "../platform/problem.ts";
import type { NodeReading } from "../similarity/client.ts";
import type { Release } from "./releases.ts";
import type { Services } from "./services.ts";

/** What a request is about. `node` is absent when it has no pairs in the release. */
export interface Subject extends Named {
  node?: number;
}

interface Lookup {
  release: Release;
  services: Services;
}

const NOUNS = { disease: "disease", mirna: "miRNA" };

const listed = (options: Named[]): string => options.map(({ name }) => name).join("; ");

/** Why a name stands for no miRNA or disease with pairs. */
export function obstacleOf(kind: Kind, { status, name, candidates = [], suggestions = [] }: NodeReading): string {
  if (status === "ambiguous") return `is ambiguous: it could mean ${listed(candidates)}`;
  if (status === "withdrawn") return "has been withdrawn from miRBase";
  if (status === "matched") return `is ${name}, which has no known pair in this release to rank it by`;
  return `is not a known ${NOUNS[kind]} name${suggestions.length > 0 ? `. Near misses: ${listed(suggestions)}` : ""}`;
}

const CODES = {
  matched: "cannot-rank",
  ambiguous: "ambiguous-name",
  withdrawn: "withdrawn-name",
  unknown: "unknown-name",
} as const;

function refusal(kind: Kind, reading: NodeReading): Problem {
  const { input, status, suggestions, candidates } = reading;
  const detail = `${JSON.stringify(input)} ${obstacleOf(kind, reading)}.`;
  return new Problem(CODES[status], detail, { parameter: kind, suggestions, candidates });
}

/** Turns the names in requests into subjects, and remembers them, so that a cached answer costs no call. */
export class Subjects {
  readonly #readings = new Memo<NodeReading>({ max: 4000 });

  async disease(lookup: Lookup, input: string): Promise<Subject> {
    const reading = await this.#read(lookup, "disease", input);
    const { id, name, node } = reading;
    if (id === undefined || name === undefined) throw refusal("disease", reading);
    return { id, name, node };
  }

  /** Unlike a disease, a miRNA without pairs has no scores. */
  async mirna(lookup: Lookup, input: string): Promise<Required<Subject>> {
    const reading = await this.#read(lookup, "mirna", input);
    const { id, name, node } = reading;
    if (id === undefined || name === undefined || node === undefined) throw refusal("mirna", reading);
    return { id, name, node };
  }

  #read({ release, services }: Lookup, kind: Kind, input: string): Promise<NodeReading> {
    return this.#readings.get(`${release.ref.id} ${kind} ${input}`, async () => {
      const [reading] = await services.similarity("resolve", { release: release.ref, kind, names: [input] });
      return reading;
    });
  }
}
