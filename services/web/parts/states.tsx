import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { SingleMethod } from "../../../shared/api/ranking.ts";
import type { ReleaseNote } from "../../../shared/api/release.ts";
import type { Named } from "../../../shared/names/resolution.ts";
import type { Failure } from "../api/send.ts";
import type { Answer } from "../api/use-answer.ts";
import { METHOD_NAMES } from "./wording.ts";

const UNAVAILABLE = "The service cannot answer just now";

/** The failures that trying again cannot help. */
const LASTING: Partial<Record<Failure["code"], string>> = {
  "unknown-name": "Name not found",
  "ambiguous-name": "Which one do you mean?",
  "withdrawn-name": "This name was withdrawn",
  "unknown-release": "Release not found",
  "unusable-release": "This release cannot be read",
  "cannot-rank": "This cannot be ranked",
  "bad-request": "The request is not valid",
  "too-large": "The request is too large",
  "not-found": "Not found",
};

const PASSING: Partial<Record<Failure["code"], string>> = {
  "rate-limited": "Too many requests",
  offline: "No connection",
};

interface MessageProps {
  title: string;
  role?: "alert" | "status";
  children: ComponentChildren;
}

export function Message({ title, role = "status", children }: MessageProps): VNode {
  return (
    <div class="message" role={role}>
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** The name that was asked for, and what to do when the user picks another in its place. */
interface Correction {
  name?: string;
  onPick(choice: Named): void;
}

interface FailedProps {
  failure: Failure;
  correction?: Correction;
  onRetry(): void;
}

function Failed({ failure, correction, onRetry }: FailedProps): VNode {
  const { code, detail, candidates, suggestions } = failure;
  const choices = (correction && (candidates ?? suggestions)) ?? [];
  // The API's own sentence would list the choices a second time.
  const offer = `“${correction?.name}” ${candidates ? "has several meanings." : "is not a known name. These come close."}`;
  return (
    <Message role="alert" title={LASTING[code] ?? PASSING[code] ?? UNAVAILABLE}>
      <p>{choices.length > 0 ? offer : detail}</p>
      <div class="choices">
        {choices.map((choice) => (
          <button type="button" class="button" key={choice.id} onClick={() => correction?.onPick(choice)}>
            {choice.name}
          </button>
        ))}
        {!LASTING[code] && (
          <button type="button" class="button" onClick={onRetry}>
            Try again
          </button>
        )}
      </div>
    </Message>
  );
}

interface AnsweredProps<Value> {
  answer: Answer<Value>;
  /** How many placeholder lines stand in for the first answer. */
  lines: number;
  correction?: Correction;
  children(value: Value): ComponentChildren;
}

/** Shows an answer, or the wait for it, or its failure. */
export function Answered<Value>({ answer, lines, correction, children }: AnsweredProps<Value>): VNode {
  const { value, failure, loading, retry } = answer;
  const box = useRef<HTMLDivElement>(null);
  // A failure's pressed button is about to go, and would take the focus with it.
  const keepFocus = ({ target }: Event): void => {
    if (failure && target instanceof HTMLButtonElement) box.current?.focus({ preventScroll: true });
  };
  return (
    <div
      ref={box}
      class={loading && value ? "answer stale" : "answer"}
      tabIndex={-1}
      aria-busy={loading}
      onClickCapture={keepFocus}
    >
      {failure ? (
        <Failed failure={failure} correction={correction} onRetry={retry} />
      ) : value ? (
        children(value)
      ) : (
        <div class="placeholder" role="status" aria-label="Loading" style={{ height: `${lines * 2.8}em` }} />
      )}
    </div>
  );
}

/** What must be read before the results: the release's notice, and any method that they were made without. */
export function Cautions({ release, degraded = [] }: { release?: ReleaseNote; degraded?: SingleMethod[] }): VNode {
  return (
    <>
      {release?.notice && <p class="caution">{release.notice}</p>}
      {degraded.length > 0 && (
        <p class="caution" role="status">
          <strong>Partial answer.</strong> {degraded.map((method) => METHOD_NAMES[method]).join(" and ")} did not
          answer, so this was made from the other methods and may differ later.
        </p>
      )}
    </>
  );
}
