import type { VNode } from "preact";
import type { Manifest } from "../../../../shared/manifest/schema.ts";
import { Answered, Cautions } from "../../parts/states.tsx";
import { formatCount } from "../../parts/wording.ts";
import { Card } from "../controls/card.tsx";
import { Copyable } from "../controls/copyable.tsx";
import { PageTitle } from "../navigation/page-title.tsx";
import { Accuracy } from "../release/accuracy.tsx";
import { Counts } from "../release/counts.tsx";
import { Sources } from "../release/sources.tsx";
import { useRelease } from "../release/use-release.ts";

function Release({ manifest }: { manifest: Manifest }): VNode {
  const { id, counts, citation, methods, spm } = manifest;
  return (
    <div class="stack">
      <Cautions release={manifest} />
      <Counts counts={counts} />
      <div class="halves">
        <div class="stack">
          <Accuracy manifest={manifest} />
          <Card title="Take it away">
            <p>
              Pass <code>release={id}</code> to the API to get the same answers later.{" "}
              {!spm.exact && `SPM here uses only the ${formatCount(spm.eigenpairs)} leading eigenpairs.`}
            </p>
            <div class="actions">
              <a class="button" href={`/v1/releases/${id}/scores.tsv`} download>
                All scores as TSV
              </a>
              <a class="button" href={`/v1/releases/${id}`}>
                Manifest as JSON
              </a>
            </div>
          </Card>
        </div>
        <div class="stack">
          <Sources manifest={manifest} />
          <Card title="Cite it">
            <Copyable label="the citation" text={citation} />
            <Copyable label="the methods sentence" text={methods} />
          </Card>
        </div>
      </div>
    </div>
  );
}

export function ReleasePage({ release }: { release?: string }): VNode {
  const answer = useRelease(release);
  const { value } = answer;
  return (
    <>
      <PageTitle kicker="The data behind the rankings" title={value ? `Release of ${value.dataset}` : "Release"}>
        {value && (
          <p>
            <span class="identifier">{value.id}</span>
            {value.newestPmid && `The newest paper is PMID ${value.newestPmid}.`} {value.credit}
          </p>
        )}
      </PageTitle>
      <Answered answer={answer} lines={10}>
        {(manifest) => <Release key={manifest.id} manifest={manifest} />}
      </Answered>
    </>
  );
}
