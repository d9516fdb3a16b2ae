import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../navigation/history.tsx";
import type { Route } from "../navigation/route.ts";
import { SearchBox } from "./search-box.tsx";

/** The search for diseases and miRNAs alike, which leads to a ranking. */
export function SiteSearch({ release }: { release?: string }): VNode {
  const [text, setText] = useState("");

  function go(to: Partial<Route>): void {
    setText("");
    navigate({ ...to, release });
    scrollTo(0, 0);
  }

  return (
    <search class="site-search">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) go({ q: text.trim() });
        }}
      >
        <SearchBox
          label="Search diseases and miRNAs"
          placeholder="Search for a disease or a miRNA"
          release={release}
          text={text}
          onText={setText}
          onPick={({ kind, id }) => go({ [kind]: id })}
        />
      </form>
    </search>
  );
}
