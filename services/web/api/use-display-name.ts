import type { Resolved } from "../../../shared/api/names.ts";
import { query, type Subject } from "./queries.ts";
import { useAnswer } from "./use-answer.ts";

/** The name to show for a subject that an address gives by its id. Until that is known, it is the id itself. */
export function useDisplayName(root: string, subject: Subject | undefined, release?: string): string | undefined {
  const list = subject?.kind === "mirna" ? "mirnas" : "diseases";
  const { value } = useAnswer(subject && query<Resolved>(root, ["resolve"], { release }, { [list]: [subject.name] }));
  return value?.[list]?.find(({ input }) => input === subject?.name)?.name ?? subject?.name;
}
