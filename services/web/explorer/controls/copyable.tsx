import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

/** Text to take away, with a button that copies it. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const block = useRef<HTMLPreElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied." });
    } catch {
      // A page served without TLS has no clipboard, and a user may have refused it.
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setOutcome({ text, message: "Selected. Copy it with your keyboard." });
    }
  }

  return (
    <div class="copyable">
      <pre ref={block}>{text}</pre>
      <div class="actions">
        <button type="button" class="button" onClick={copy}>
          Copy {label}
        </button>
        <small role="status">{outcome?.text === text && outcome.message}</small>
      </div>
    </div>
  );
}
