import type { VNode } from "preact";
import { Answered, Cautions } from "../../parts/states.tsx";
import { Card } from "../controls/card.tsx";
import { SiteSearch } from "../controls/site-search.tsx";
import { Link } from "../navigation/history.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { Counts } from "../release/counts.tsx";
import { useRelease } from "../release/use-release.ts";

const EXAMPLES = [
  { disease: "lung cancer" },
  { disease: "Alzheimer's disease" },
  { disease: "heart failure" },
  { mirna: "miR-21" },
  { mirna: "miR-155" },
];

export function HomePage({ release }: { release?: string }): VNode {
  const answer = useRelease(release);
  return (
    <div class="stack home">
      <div class="hero">
        <PageTitle title="Which microRNA to test next?">
          <p>Rank the miRNAs most likely to be linked to a disease. See why, and how far to trust the ranking.</p>
        </PageTitle>
        <SiteSearch release={release} />
        <div class="choices">
          {EXAMPLES.map((example) => (
            <Link key={example.disease ?? example.mirna} class="button" to={{ ...example, release }}>
              {example.disease ?? example.mirna}
            </Link>
          ))}
        </div>
      </div>
      <Answered answer={answer} lines={2}>
        {(manifest) => (
          <div class="stack">
            <Cautions release={manifest} />
            <Counts counts={manifest.counts} />
          </div>
        )}
      </Answered>
      <div class="thirds">
        <Card title="Bring your own list">
          <p>Order the hits of a screen for a disease, or start from them to find more.</p>
          <Link to={{ view: "list", release }}>Rank your list</Link>
        </Card>
        <Card title="Know the limits">
          <p>See where the pairs come from, and how the ranking compares with simply counting.</p>
          <Link to={{ view: "release", release }}>About this release</Link>
        </Card>
        <Card title="Put it on your site">
          <p>One script and one tag add a live ranking to a database or a lab page.</p>
          <Link to={{ view: "embed", release }}>Embed a ranking</Link>
        </Card>
      </div>
    </div>
  );
}
