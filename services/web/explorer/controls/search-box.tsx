import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Kind, Search } from "../../../../shared/api/names.ts";
import { MAX_NAME_LENGTH } from "../../../../shared/names/resolution.ts";
import { query } from "../../api/queries.ts";
import { useAnswer } from "../../api/use-answer.ts";
import { counted } from "../../parts/wording.ts";
import { ROOT } from "../navigation/root.ts";

const TYPING_PAUSE_MS = 120;
const OPTIONS = 8;

type Hit = Search["results"][number];

interface Props {
  label: string;
  placeholder: string;
  kind?: Kind;
  release?: string;
  text: string;
  onText(text: string): void;
  onPick(hit: Hit): void;
}

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function HitText({ hit: { kind, name, term, pairs } }: { hit: Hit }): VNode {
  const known = kind === "disease" ? counted(pairs, "known miRNA") : counted(pairs, "known disease");
  return (
    <>
      <span>
        {name} {term.toLowerCase() !== name.toLowerCase() && <small>{term}</small>}
      </span>
      <small>
        {kind === "disease" ? "Disease" : "miRNA"} · {known}
      </small>
    </>
  );
}

/** A combobox. No option is ever chosen for the user: Enter without one submits the text to the enclosing form. */
export function SearchBox({ label, placeholder, kind, release, text, onText, onPick }: Props): VNode {
  const id = useId();
  const [typing, setTyping] = useState(false);
  const [activeHit, setActiveHit] = useState<string>();
  const q = useAfterPause(text.trim());
  const { value, failure, loading } = useAnswer(
    typing && q && text.trim() ? query<Search>(ROOT, ["search"], { q, kind, limit: OPTIONS, release }) : undefined,
  );
  const hits = value?.results ?? [];
  const active = hits.findIndex((hit) => hit.id === activeHit);
  const note = failure
    ? "Suggestions are not available just now."
    : value && !loading && !hits[0] && "No name matches.";

  function close(): void {
    setTyping(false);
    setActiveHit(undefined);
  }

  function pick(hit: Hit): void {
    close();
    onPick(hit);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      setTyping(true);
      const next = event.key === "ArrowDown" ? active + 1 : Math.max(active, 0) - 1;
      setActiveHit(hits.at(next % hits.length)?.id);
    } else if (event.key === "Enter" && active >= 0) {
      event.preventDefault();
      pick(hits[active]);
    } else if (event.key === "Enter" || event.key === "Escape") {
      close();
    }
  }

  return (
    <div class="search-box">
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={hits.length > 0}
        aria-controls={id}
        aria-activedescendant={active >= 0 ? `${id}-${active}` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={MAX_NAME_LENGTH}
        placeholder={placeholder}
        value={text}
        onInput={({ currentTarget }) => {
          setTyping(true);
          setActiveHit(undefined);
          onText(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onBlur={close}
      />
      <div class="popup" id={id} role="listbox" aria-label="Suggestions" hidden={hits.length === 0}>
        {hits.map((hit, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the focus, and so the keys, stay in the input
          <div
            key={hit.id}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(hit)}
          >
            <HitText hit={hit} />
          </div>
        ))}
      </div>
      <div role="status">{note && <p class="popup">{note}</p>}</div>
    </div>
  );
}
