import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Kind, Reading, Resolved, Search } from "../../../../shared/api/names.ts";
import type { Named } from "../../../../shared/names/resolution.ts";
import { query } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { Answered, Message } from "../../parts/states.tsx";
import { Link, navigate } from "../navigation/history.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { ROOT } from "../navigation/root.ts";

type KindOf<Value> = Value & { kind: Kind };

interface Props {
  q: string;
  release?: string;
}

function readingsOf({ diseases = [], mirnas = [] }: Resolved): KindOf<Reading>[] {
  return [
    ...mirnas.map((reading) => ({ ...reading, kind: "mirna" as const })),
    ...diseases.map((reading) => ({ ...reading, kind: "disease" as const })),
  ];
}

function Choices({ q, release, readings }: Props & { readings: KindOf<Reading>[] }): VNode {
  const recognised = readings.filter(({ status }) => status !== "unknown");
  const completions = useAnswer(recognised[0] ? undefined : query<Search>(ROOT, ["search"], { q, release }));
  const offered: KindOf<Named>[] = (recognised[0] ? recognised : readings).flatMap(
    ({ kind, id, name, candidates, suggestions }) =>
      (id && name ? [{ id, name }] : (candidates ?? suggestions ?? [])).map((choice) => ({ ...choice, kind })),
  );
  const choices = [
    ...new Map([...(completions.value?.results ?? []), ...offered].map((one) => [one.id, one])).values(),
  ];
  const [title, text] = recognised.some(({ status }) => status !== "withdrawn")
    ? ["Which one do you mean?", "This name has more than one meaning."]
    : recognised[0]
      ? ["This name was withdrawn", "miRBase no longer lists it as a miRNA, so it is not ranked."]
      : ["Name not found", `No disease or miRNA has exactly this name.${choices[0] ? " These come close." : ""}`];
  return (
    <Message title={title}>
      <p>{text}</p>
      <div class="choices">
        {choices.map(({ kind, id, name }) => (
          <Link key={id} class="button" to={{ [kind]: id, release }}>
            {name}
          </Link>
        ))}
      </div>
    </Message>
  );
}

/** Typed text leads on to its ranking if it has exactly one meaning, and to a choice otherwise. */
export function LookupPage({ q, release }: Props): VNode {
  const answer = useAnswer(query<Resolved>(ROOT, ["resolve"], { release }, { diseases: [q], mirnas: [q] }));
  const recognised = answer.value ? readingsOf(answer.value).filter(({ status }) => status !== "unknown") : [];
  const match = recognised.length === 1 && recognised[0].status === "matched" ? recognised[0] : undefined;
  useLayoutEffect(() => {
    if (match) navigate({ [match.kind]: match.id, release }, { replace: true });
  }, [match?.id]);
  return (
    <>
      <PageTitle title={q} kicker="Search for" />
      <div class="card">
        <Answered answer={answer} lines={4}>
          {(resolved) => !match && <Choices q={q} release={release} readings={readingsOf(resolved)} />}
        </Answered>
      </div>
    </>
  );
}
