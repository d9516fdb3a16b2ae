import { dot, link, type Markish, text } from "@observablehq/plot";
import { draw } from "./draw.ts";

const FONT_SIZE = 12.5;
const ROW = 26;
const NARROW = 620;

export interface Group {
  title: string;
  colour: string;
  symbol: "circle" | "square";
  /** `weight` runs from 0 to 1 and sets the width of the line. */
  nodes: { name: string; figure: string; weight: number }[];
}

/** Where a group's column of nodes stands, and which way its labels run. */
interface Place {
  x: number;
  titleY: number;
  firstY: number;
  side: -1 | 1;
}

interface Layout {
  height: number;
  centre: [x: number, y: number];
  places: Place[];
}

function sideBySide(groups: Group[], width: number): Layout {
  const rows = Math.max(2, ...groups.map(({ nodes }) => nodes.length));
  const middle = ((rows + 2) * ROW) / 2;
  const places = groups.map(({ nodes }, index): Place => {
    const [x, side] = index === 0 ? ([0.24, -1] as const) : ([0.6, 1] as const);
    return { x: x * width, side, titleY: ROW / 2, firstY: middle - ((nodes.length - 1) * ROW) / 2 };
  });
  return { height: (rows + 1) * ROW, centre: [0.42 * width, middle], places };
}

function stacked([first, second]: Group[]): Layout {
  const top = first.nodes.length > 0 ? (first.nodes.length + 1.8) * ROW : 0.7 * ROW;
  const place = (titleY: number): Place => ({ x: 58, side: 1, titleY, firstY: titleY + ROW });
  const below = second.nodes.length > 0 ? second.nodes.length + 1.9 : 0.7;
  return { height: top + below * ROW, centre: [13, top], places: [place(ROW / 2), place(top + 1.3 * ROW)] };
}

function groupMarks(
  { title, colour, symbol, nodes }: Group,
  place: Place,
  { centre }: Layout,
  width: number,
): Markish[] {
  if (nodes.length === 0) return [];
  const { x, side, titleY, firstY } = place;
  const y = (_: unknown, index: number): number => firstY + index * ROW;
  const room = (side > 0 ? width - x : x) / FONT_SIZE;
  const label = { x, textAnchor: side > 0 ? "start" : "end", textOverflow: "ellipsis" } as const;
  return [
    link(nodes, {
      x1: centre[0],
      y1: centre[1],
      x2: x,
      y2: y,
      curve: "bump-x",
      stroke: colour,
      strokeOpacity: 0.4,
      strokeWidth: ({ weight }) => 1 + 5 * weight,
    }),
    dot(nodes, { x, y, r: 5, symbol, fill: colour }),
    text([title], { ...label, y: titleY, dx: -5 * side, lineWidth: room - 1, fontWeight: 600, fill: colour }),
    text(nodes, { ...label, y, dx: 12 * side, text: "figure", fill: "var(--muted)" }),
    text(nodes, { ...label, y, dx: 54 * side, text: "name", title: "name", lineWidth: (room - 54 / FONT_SIZE) * 0.9 }),
  ];
}

/** The candidate between two groups: the known miRNAs and the similar diseases that lead to it. */
export function whyPlot(candidate: string, groups: [Group, Group], width: number): Element {
  const narrow = width < NARROW;
  const layout = narrow ? stacked(groups) : sideBySide(groups, width);
  const [x, y] = layout.centre;
  return draw({
    width,
    height: layout.height,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    style: { fontSize: `${FONT_SIZE}px` },
    marks: [
      groups.map((group, index) => groupMarks(group, layout.places[index], layout, width)),
      dot([candidate], { x, y, r: 10, fill: "var(--accent)", stroke: "var(--background)", strokeWidth: 3 }),
      text([candidate], {
        x,
        y,
        ...(narrow ? { dx: 40, textAnchor: "start" } : { dy: -24 }),
        fontSize: 14,
        fontWeight: 650,
        fill: "var(--accent)",
        stroke: "var(--background)",
        strokeWidth: 5,
      }),
    ],
  });
}
