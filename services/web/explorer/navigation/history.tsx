import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CandidateTable } from "../../../../shared/api/requests.ts";
import { hrefOf, parseRoute, type Route } from "./route.ts";

const NAVIGATED = "mirlink-navigated";

/** What a history entry holds beside its address. */
interface Entry {
  /** The candidates with the user's other columns, which are too large for an address. */
  table?: CandidateTable;
  /** The page's height when it was left. */
  height?: number;
}

function currentEntry(): Entry {
  return history.state ?? {};
}

export function currentTable(): CandidateTable | undefined {
  return currentEntry().table;
}

export function navigate(route: Partial<Route>, options: { replace?: boolean; table?: CandidateTable } = {}): void {
  const href = hrefOf(route);
  const entry: Entry = { table: options.table };
  if (options.replace || href === hrefOf(parseRoute(location))) {
    history.replaceState(entry, "", href);
  } else {
    history.replaceState({ ...currentEntry(), height: document.body.scrollHeight }, "");
    history.pushState(entry, "", href);
    document.body.style.minHeight = "";
  }
  dispatchEvent(new Event(NAVIGATED));
}

/** Changes a part of the current route and keeps the rest. */
export function adjust(change: Partial<Route>, { replace = false } = {}): void {
  navigate({ ...parseRoute(location), ...change }, { replace, table: currentTable() });
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => parseRoute(location));
  useLayoutEffect(() => {
    const controller = new AbortController();
    const read = (): void => setRoute(parseRoute(location));
    const restore = (): void => {
      // The browser restores the scroll position at once, before the answers that made the page so tall are back.
      const { height } = currentEntry();
      document.body.style.minHeight = height ? `${height}px` : "";
      read();
    };
    addEventListener(NAVIGATED, read, controller);
    addEventListener("popstate", restore, controller);
    return () => controller.abort();
  }, []);
  return route;
}

interface LinkProps {
  to: Partial<Route>;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ to, current, children, ...rest }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to, { table: to.candidates?.length ? currentTable() : undefined });
    scrollTo(0, 0);
  }
  return (
    <a {...rest} href={hrefOf(to)} aria-current={current ? "page" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
