import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Manifest } from "../../../../shared/manifest/schema.ts";
import type { TrackRecord, TrackRecordLine } from "../../../../shared/merge/track-record.ts";
import { counted, formatCount } from "../../parts/wording.ts";
import { Card } from "../controls/card.tsx";
import { Switch } from "../controls/switch.tsx";
import { Figure } from "../plots/figure.tsx";

const SERIES = [
  { key: "merged", name: "Merged", colour: "var(--accent)" },
  { key: "specificity", name: "Merged, by specificity", colour: "var(--second)" },
  { key: "popularity", name: "Popularity", colour: "var(--baseline)" },
] as const;

function groupOf({ minKnown, maxKnown, diseases }: TrackRecordLine, mirnas: number): string {
  const range = maxKnown >= mirnas ? `${minKnown}+` : [...new Set([minKnown, maxKnown])].join("–");
  return `${range} known\n${counted(diseases, "disease")}`;
}

function Hits({ lines, mirnas }: { lines: TrackRecordLine[]; mirnas: number }): VNode {
  const depths = lines[0].hits.map(({ top }) => top);
  const [depth, setDepth] = useState(depths[0]);
  const bars = lines.flatMap((line) =>
    line.hits
      .filter(({ top }) => top === depth)
      .flatMap((hits) =>
        SERIES.map(({ key, name, colour }) => ({
          group: groupOf(line, mirnas),
          series: name,
          colour,
          value: hits[key],
        })),
      ),
  );
  const measure = `Later reported, of the top ${depth}`;
  const values = bars.map(({ group, series, value }) => `${group.replace("\n", ", ")}, ${series}: ${value.toFixed(2)}`);
  return (
    <>
      <Switch
        label="Of the top"
        options={depths.map((top) => [top, String(top)] as const)}
        value={depth}
        onChange={setDepth}
      />
      <ul class="legend">
        {SERIES.map(({ name, colour }) => (
          <li key={name}>
            <span style={{ background: colour }} />
            {name}
          </li>
        ))}
      </ul>
      <Figure
        label={`${measure}. ${values.join(". ")}.`}
        inputs={[lines, depth]}
        draw={({ accuracyPlot }, width) => accuracyPlot(bars, measure, width)}
      >
        Averages over diseases, grouped by how many miRNAs they had at the cut. Popularity orders miRNAs by their number
        of known diseases alone.
      </Figure>
    </>
  );
}

function Precision({ merged, popularity }: TrackRecord): VNode {
  const measures = [
    ["Mean average precision, per disease", merged.map, popularity.map],
    ["Average precision, all pairs pooled", merged.pooledAp, popularity.pooledAp],
  ] as const;
  return (
    <table class="plain">
      <thead>
        <tr>
          <th>Measure</th>
          <th class="number">Merged</th>
          <th class="number">Popularity</th>
        </tr>
      </thead>
      <tbody>
        {measures.map(([name, ours, baseline]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td class="number">{ours.toFixed(3)}</td>
            <td class="number">{baseline.toFixed(3)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Accuracy({ manifest: { trackRecord, newestPmid, counts } }: { manifest: Manifest }): VNode {
  return (
    <Card title="Accuracy beside popularity">
      {trackRecord ? (
        <>
          <p>
            Rankings were made from the papers up to PMID {trackRecord.cutPmid}, and checked against the{" "}
            {formatCount(trackRecord.laterPairs)} pairs first reported later. A pair that was not reported may still be
            real.
          </p>
          {trackRecord.lines.length > 0 && <Hits lines={trackRecord.lines} mirnas={counts.mirnas} />}
          <Precision {...trackRecord} />
        </>
      ) : (
        <p>
          This release has no track record, since{" "}
          {newestPmid ? "it has too few later pairs to test on" : "its pairs have no PMIDs to date them by"}. Nothing is
          claimed about its accuracy.
        </p>
      )}
    </Card>
  );
}
