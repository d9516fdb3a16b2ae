import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Query } from "../../api/queries.ts";
import { send } from "../../api/send.ts";

const FORMATS = ["tsv", "csv"] as const;
const SAVE_TIME_MS = 60_000;

interface Props {
  /** The parts of the file's name. */
  name: string[];
  query(format: string): Query<unknown>;
}

function save(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVE_TIME_MS);
}

/** Buttons, not links: a user's list needs a POST, and a failure must be shown rather than saved as the file. */
export function Downloads({ name, query }: Props): VNode {
  const [problem, setProblem] = useState<string>();
  const stem = ["mirlink", ...name]
    .join("-")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-");

  async function download(format: string): Promise<void> {
    setProblem(undefined);
    const { value, failure } = await send(query(format), (response) => response.blob());
    if (value) save(value, `${stem}.${format}`);
    else setProblem(`The download failed. ${failure.detail}`);
  }

  return (
    <div class="actions">
      <small>Download all</small>
      {FORMATS.map((format) => (
        <button
          key={format}
          type="button"
          class="button"
          aria-label={`Download all as ${format.toUpperCase()}`}
          onClick={() => download(format)}
        >
          {format.toUpperCase()}
        </button>
      ))}
      {problem && (
        <p class="caution" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
