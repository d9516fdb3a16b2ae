import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../../shared/errors.ts";
import { useDisplayName } from "../../api/use-display-name.ts";
import { SearchBox } from "../controls/search-box.tsx";
import { currentTable, navigate } from "../navigation/history.tsx";
import { ROOT } from "../navigation/root.ts";
import { hrefOf, type Route } from "../navigation/route.ts";
import { type Draft, namesOf, tableOf } from "./draft.ts";
import { ListInput } from "./list-input.tsx";

interface Fields {
  /** `text` is absent until the user touches the field, and `id` when they have typed a name without picking one. */
  disease: { id?: string; text?: string };
  candidates: Draft;
  seeds: Draft;
}

const EXAMPLE: Fields = {
  disease: { text: "Alzheimer's disease" },
  candidates: { text: "miR-146a-5p\nmiR-122\nhsa-miR-223-3p\nmiR-208a\nmiR-499a-5p\nmiR-34\nmiR-150" },
  seeds: { text: "" },
};

function fieldsOf({ disease, candidates, seeds }: Route): Fields {
  const table = currentTable();
  return {
    disease: { id: disease },
    candidates: table ? { fileName: "Your table", table } : { text: candidates.join("\n") },
    seeds: { text: seeds.join("\n") },
  };
}

/** The part of a route that the form edits. */
function questionOf({ disease, candidates, seeds }: Partial<Route>): string {
  return hrefOf({ disease, candidates, seeds });
}

export function ListForm({ route, onSubmitted }: { route: Route; onSubmitted(): void }): VNode {
  const { release } = route;
  const [fields, setFields] = useState(() => fieldsOf(route));
  const [problem, setProblem] = useState<string>();
  const question = questionOf(route);
  const shownQuestion = useRef(question);
  const submission = useRef<object | undefined>(undefined);
  const name = useDisplayName(ROOT, route.disease ? { kind: "disease", name: route.disease } : undefined, release);
  const blank = [fields.candidates, fields.seeds].every((draft) => "text" in draft && !draft.text);
  const edit = (change: Partial<Fields>): void => setFields((current) => ({ ...current, ...change }));

  // The form follows the back button, but keeps the user's own wording of what they have just submitted.
  useLayoutEffect(() => {
    if (question !== shownQuestion.current) setFields(fieldsOf(route));
    shownQuestion.current = question;
    return () => {
      submission.current = undefined;
    };
  }, [question]);

  async function submit({ disease: { id, text }, ...drafts }: Fields): Promise<void> {
    const ticket = {};
    submission.current = ticket;
    setProblem(undefined);
    try {
      const table = await tableOf(drafts.candidates, "Candidates");
      const seedTable = await tableOf(drafts.seeds, "Seeds");
      if (submission.current !== ticket) return;
      const disease = id ?? text?.trim();
      if (!table && !seedTable) return setProblem("Give candidates, seeds or both.");
      if (!disease && !seedTable) return setProblem("Name a disease, or give seeds, to rank the candidates for.");
      const lists = { candidates: table ? namesOf(table) : [], seeds: seedTable ? namesOf(seedTable) : [] };
      shownQuestion.current = questionOf({ disease, ...lists });
      navigate(
        { view: "list", disease, release, ...lists },
        { table: table && table.columns.length > 1 ? table : undefined },
      );
      onSubmitted();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form
      class="card padded list-form"
      aria-label="Your lists"
      onSubmit={(event) => {
        event.preventDefault();
        submit(fields);
      }}
    >
      <div class="field">
        <span>Disease</span>
        <SearchBox
          label="Disease"
          placeholder="Optional if you give seeds"
          kind="disease"
          release={release}
          text={fields.disease.text ?? name ?? ""}
          onText={(text) => edit({ disease: { text } })}
          onPick={({ id, name }) => edit({ disease: { id, text: name } })}
        />
      </div>
      <ListInput
        label="Candidates"
        hint="The miRNAs to put in order, such as a DESeq2 table. Downloads keep your columns."
        draft={fields.candidates}
        onDraft={(candidates) => edit({ candidates })}
      />
      <ListInput
        label="Seeds"
        hint="Your own hits. The ranking starts from them and from the disease's known miRNAs."
        draft={fields.seeds}
        onDraft={(seeds) => edit({ seeds })}
      />
      {problem && (
        <p class="caution" role="alert">
          {problem}
        </p>
      )}
      <div class="actions">
        <button type="submit" class="button primary">
          Rank
        </button>
        {blank && (
          <button
            type="button"
            class="button"
            onClick={() => {
              setFields(EXAMPLE);
              submit(EXAMPLE);
            }}
          >
            Try an example
          </button>
        )}
      </div>
    </form>
  );
}
