import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let firstPage = true;

interface Props {
  title: string;
  /** A line above the heading. */
  kicker?: string;
  children?: ComponentChildren;
}

/** Names the page and its tab. After a move between pages it takes the focus, as a page load would. */
export function PageTitle({ title, kicker, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!firstPage) heading.current?.focus({ preventScroll: true });
    firstPage = false;
  }, []);
  useLayoutEffect(() => {
    document.title = `${title} · mirlink`;
  }, [title]);
  return (
    <div class="page-title">
      {kicker && <p class="kicker">{kicker}</p>}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}
