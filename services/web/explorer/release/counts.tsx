import type { VNode } from "preact";
import type { Manifest } from "../../../../shared/manifest/schema.ts";
import { formatCount } from "../../parts/wording.ts";

export function Counts({ counts: { mirnas, diseases, pairs, papers } }: Pick<Manifest, "counts">): VNode {
  const figures = { miRNAs: mirnas, diseases, "known pairs": pairs, papers };
  return (
    <dl class="counts">
      {Object.entries(figures).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
