import type { CurveName } from "../../shared/evaluation/measure.ts";
import type { RankerName } from "../../shared/evaluation/scoring.ts";
import type { MethodResult } from "../../shared/evaluation/summary.ts";

/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
export const COLOURS: Record<RankerName, string> = {
  popularity: "#000000",
  merged: "#0072b2",
  midp: "#e69f00",
  midpe: "#009e73",
  spm: "#d55e00",
  rwrmda: "#cc79a7",
  hdmp: "#56b4e9",
  rlsmda: "#8c8c8c",
  chen: "#b8a900",
};

const CURVES: Record<CurveName, { title: string; x: string; y: string }> = {
  roc: { title: "ROC", x: "False positive rate", y: "True positive rate" },
  precisionRecall: { title: "Precision and recall", x: "Recall", y: "Precision" },
  recallAtK: { title: "Recall at k", x: "k, the length of the list", y: "Recall" },
};

export interface Figure {
  title: string;
  svg: string;
}

/** The mean curves over diseases, as SVG that needs no script. */
export async function plotCurves(methods: MethodResult[]): Promise<Figure[]> {
  // These take a second to load, which no other command should pay.
  const [Plot, { parseHTML }] = await Promise.all([import("@observablehq/plot"), import("linkedom")]);
  const { document } = parseHTML("<html></html>");
  return Object.entries(CURVES).map(([name, { title, x, y }]) => {
    const lines = methods.map(({ method, curves }) => {
      const curve = curves[name as CurveName];
      return Plot.line(curve.x, {
        x: curve.x,
        y: curve.y,
        stroke: COLOURS[method],
        strokeWidth: method === "merged" ? 2.5 : 1.25,
        strokeDasharray: method === "popularity" ? "4 3" : undefined,
        title: () => method,
      });
    });
    const plot = Plot.plot({
      document,
      ariaLabel: `${title}: ${y} against ${x}`,
      width: 340,
      height: 320,
      marginTop: 28,
      marginBottom: 38,
      style: { fontSize: "11px" },
      x: { label: x, labelAnchor: "center", labelArrow: false, zero: true, ticks: 5 },
      y: { label: y, labelArrow: false, zero: true, nice: true, grid: true, ticks: 5 },
      marks: lines,
    });
    return { title, svg: plot.outerHTML };
  });
}
