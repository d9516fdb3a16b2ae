import { looksLikeMirna, spellingOf } from "../names/mirna-spelling.ts";
import type { MirnaNames } from "../names/mirnas.ts";
import { detached } from "../sources/text.ts";
import { compareText } from "../text.ts";
import type { Identity } from "./disease-register.ts";
import type { NameUse } from "./report.ts";

/** Identifies each distinct name once, and counts its rows. */
export class NameUses {
  readonly #kind: NameUse["kind"];
  readonly #identify: (input: string) => Identity;
  readonly #uses = new Map<string, NameUse>();

  constructor(kind: NameUse["kind"], identify: (input: string) => Identity) {
    this.#kind = kind;
    this.#identify = identify;
  }

  count(name: string): NameUse {
    let use = this.#uses.get(name);
    if (!use) {
      const input = detached(name);
      use = { kind: this.#kind, input, rows: 0, ...this.#identify(input) };
      this.#uses.set(input, use);
    }
    use.rows++;
    return use;
  }

  /** The most used first. */
  all(): NameUse[] {
    return [...this.#uses.values()].sort((a, b) => b.rows - a.rows || compareText(a.input, b.input));
  }
}

export function matchedShare(uses: NameUse[]): number {
  const rows = (some: NameUse[]): number => some.reduce((sum, use) => sum + use.rows, 0);
  return rows(uses.filter(({ status }) => status === "matched")) / Math.max(1, rows(uses));
}

/** Where there is no match, `rule` says why. */
export function identifyMirna(names: MirnaNames, input: string): Identity {
  const resolution = names.resolve(input);
  const { status } = resolution;
  if (status === "matched") return { status, id: resolution.id, name: resolution.name, rule: resolution.via };
  if (status === "ambiguous") {
    return { status, id: resolution.candidates.map(({ id }) => id).join(" "), name: "", rule: "a family or a cluster" };
  }
  if (status === "withdrawn") return { status, id: "", name: "", rule: "the miRNA was withdrawn from miRBase" };
  if (!looksLikeMirna(input)) return { status, id: "", name: "", rule: "not a miRNA's name" };
  return { status, id: "", name: "", rule: spellingOf(input)?.human ? "unknown miRNA" : "a miRNA of another species" };
}
