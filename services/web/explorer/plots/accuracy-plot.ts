import { axisFy, axisX, barX, gridX, ruleX, text } from "@observablehq/plot";
import { draw } from "./draw.ts";

const BAR_HEIGHT = 21;

export interface Bar {
  group: string;
  series: string;
  colour: string;
  value: number;
}

/** Bars in groups, both in the order given. */
export function accuracyPlot(bars: Bar[], axisLabel: string, width: number): Element {
  const groups = [...new Set(bars.map(({ group }) => group))];
  const place = { x: "value", y: "series", fy: "group" };
  return draw({
    width,
    height: (bars.length + groups.length) * BAR_HEIGHT + 50,
    marginTop: 0,
    marginRight: 36,
    marginBottom: 46,
    marginLeft: 104,
    x: { domain: [0, Math.max(1, ...bars.map(({ value }) => value))], nice: true },
    y: { axis: null, domain: [...new Set(bars.map(({ series }) => series))] },
    fy: { domain: groups, padding: 0.22 },
    color: { type: "identity" },
    style: { fontSize: "12px" },
    marks: [
      gridX({ tickSpacing: 70 }),
      axisX({ label: axisLabel, labelAnchor: "right", labelArrow: false, tickSpacing: 70, tickSize: 0 }),
      axisFy({ label: null, anchor: "left", lineHeight: 1.3 }),
      barX(bars, { ...place, fill: "colour", rx: 2 }),
      text(bars, { ...place, text: ({ value }) => value.toFixed(2), textAnchor: "start", dx: 5 }),
      ruleX([0], { stroke: "var(--muted)" }),
    ],
  });
}
