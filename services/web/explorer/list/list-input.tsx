import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { CandidateTable } from "../../../../shared/api/requests.ts";
import { messageOf } from "../../../../shared/errors.ts";
import { counted } from "../../parts/wording.ts";
import { type Draft, readTable } from "./draft.ts";

function NameColumn({ table, onTable }: { table: CandidateTable; onTable(table: CandidateTable): void }): VNode {
  return (
    <label class="field">
      <small>Column with the miRNA names</small>
      <select
        value={table.nameColumn}
        onChange={({ currentTarget }) => onTable({ ...table, nameColumn: Number(currentTarget.value) })}
      >
        {table.columns.map((column, index) => (
          <option key={index} value={index}>
            {column || `Column ${index + 1}`}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  label: string;
  hint: string;
  draft: Draft;
  onDraft(draft: Draft): void;
}

/** Takes a list that is typed, pasted, dropped or chosen. */
export function ListInput({ label, hint, draft, onDraft }: Props): VNode {
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const latestFile = useRef<File | undefined>(undefined);
  const [dragging, setDragging] = useState(false);
  const [problem, setProblem] = useState<string>();

  function change(next: Draft): void {
    latestFile.current = undefined;
    setProblem(undefined);
    onDraft(next);
  }

  async function take([file, another]: File[]): Promise<void> {
    if (another) return setProblem("Drop one file at a time.");
    if (!file) return;
    latestFile.current = file;
    try {
      const table = await readTable(file.name, file);
      if (latestFile.current === file) change({ fileName: file.name, table });
    } catch (error) {
      if (latestFile.current === file) setProblem(messageOf(error));
    }
  }

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }

  return (
    <fieldset
      class={dragging ? "list-input dragging" : "list-input"}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <legend id={id}>{label}</legend>
      <small id={`${id}-hint`}>{hint}</small>
      {"text" in draft ? (
        <textarea
          rows={5}
          spellcheck={false}
          aria-labelledby={id}
          aria-describedby={`${id}-hint`}
          placeholder="Paste names or a table, or drop a file"
          value={draft.text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
      ) : (
        <div class="file">
          <p role="status">
            <strong>{draft.fileName}</strong> <small>{counted(draft.table.rows.length, "row")}</small>
          </p>
          {draft.table.columns.length > 1 && (
            <NameColumn table={draft.table} onTable={(table) => change({ ...draft, table })} />
          )}
        </div>
      )}
      <button
        type="button"
        class="more"
        onClick={() => ("text" in draft ? chooser.current?.click() : change({ text: "" }))}
      >
        {"text" in draft ? `Choose a file of ${label.toLowerCase()}` : `Remove these ${label.toLowerCase()}`}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          take([...(currentTarget.files ?? [])]);
          // Otherwise the same file, once corrected, could not be chosen again.
          currentTarget.value = "";
        }}
      />
      {problem && (
        <p class="caution" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
