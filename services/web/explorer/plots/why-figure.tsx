import type { VNode } from "preact";
import type { Explanation } from "../../../../shared/api/explanation.ts";
import { counted, formatShare } from "../../parts/wording.ts";
import { Figure } from "./figure.tsx";
import type { Group } from "./why-plot.ts";

const NODES_PER_GROUP = 6;

/** What leads to a prediction. A known pair has its papers instead. */
export function WhyFigure({ why }: { why: Explanation }): VNode | null {
  const seeds = why.seeds.filter(({ share }) => share > 0).slice(0, NODES_PER_GROUP);
  const diseases = why.similarDiseases.slice(0, NODES_PER_GROUP);
  if (why.known || seeds.length + diseases.length === 0) return null;

  const groups: [Group, Group] = [
    {
      title: "Known miRNAs",
      colour: "var(--known)",
      symbol: "circle",
      nodes: seeds.map(({ mirna, share }) => ({
        name: mirna,
        figure: formatShare(share),
        weight: share / seeds[0].share,
      })),
    },
    {
      title: "Similar diseases that have it",
      colour: "var(--second)",
      symbol: "square",
      nodes: diseases.map(({ name, similarity }) => ({ name, figure: similarity.toFixed(2), weight: similarity })),
    },
  ];
  const label = groups
    .filter(({ nodes }) => nodes.length > 0)
    .map(({ title, nodes }) => `${title}: ${nodes.map(({ name }) => name).join("; ")}.`);
  const drawnShare = formatShare(seeds.reduce((sum, { share }) => sum + share, 0));
  return (
    <Figure
      label={`What leads to ${why.mirna.name}. ${label.join(" ")}`}
      inputs={[why]}
      draw={({ whyPlot }, width) => whyPlot(why.mirna.name, groups, width)}
    >
      {seeds.length > 0 &&
        `Drawn: ${seeds.length} of the ${counted(why.seeds.length, "miRNA")} known for ${why.disease.name}, with ${drawnShare} of the MIDP score. `}
      Line width follows the figures.
    </Figure>
  );
}
