import { type PlotOptions, plot } from "@observablehq/plot";

export function draw(options: PlotOptions): Element {
  const svg = plot(options);
  // The content security policy forbids Plot's own style element; plots.css stands in for it.
  svg.querySelector("style")?.remove();
  // Plot labels its groups in a way that ARIA does not allow. The figure has a label for the whole.
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
