import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type * as Plots from "./plots.ts";

interface Props {
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** The picture is drawn again when one of these changes, or its width. */
  inputs: unknown[];
  draw(plots: typeof Plots, width: number): Element;
  children?: ComponentChildren;
}

/** A plot with its caption. The plotting library is large, so it is fetched when the first one is shown. */
export function Figure({ label, inputs, draw, children }: Props): VNode {
  const canvas = useRef<HTMLDivElement>(null);
  const [plots, setPlots] = useState<typeof Plots | "failed">();
  const [width, setWidth] = useState(0);

  useEffect(() => {
    import("./plots.ts").then(setPlots, () => setPlots("failed"));
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (plots && plots !== "failed" && width > 0) canvas.current?.replaceChildren(draw(plots, width));
  }, [plots, width, ...inputs]);

  return (
    <figure>
      <div ref={canvas} class="plot" role="img" aria-label={label} />
      <figcaption>
        {plots === "failed" ? "The picture could not be loaded. Reload the page to see it." : children}
      </figcaption>
    </figure>
  );
}
