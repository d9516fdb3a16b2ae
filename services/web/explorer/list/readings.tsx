import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reading } from "../../../../shared/api/names.ts";
import { formatCount } from "../../parts/wording.ts";
import { PAGE_SIZE, Pager } from "../controls/pager.tsx";

export interface NameReading extends Pick<Reading, "input" | "status" | "via"> {
  /** Its place in the user's list, from 1. */
  row: number;
  mirna?: string;
  used: boolean;
  reason?: string;
}

const STATUS_NAMES: Record<Reading["status"], string> = {
  matched: "Not used",
  ambiguous: "Ambiguous",
  withdrawn: "Withdrawn",
  unknown: "Unknown",
};

/** How each name of a list was read. Those that need the user's attention come first. */
export function Readings({ noun, readings }: { noun: string; readings: NameReading[] }): VNode {
  const [wantedPage, setPage] = useState(1);
  const page = Math.min(wantedPage, Math.max(1, Math.ceil(readings.length / PAGE_SIZE)));
  const ordered = readings.toSorted((a, b) => Number(a.used) - Number(b.used) || a.row - b.row);
  const title = `How each ${noun} was read`;
  return (
    <section class="card">
      <h2 class="table-head">
        {title}{" "}
        <small>
          {formatCount(readings.filter(({ used }) => used).length)} of {formatCount(readings.length)} used
        </small>
      </h2>
      <table class="ranking readings" aria-label={title}>
        <thead>
          <tr>
            <th class="rank">Row</th>
            <th>Your name</th>
            <th>Read as</th>
          </tr>
        </thead>
        <tbody>
          {ordered.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((reading) => (
            <tr key={reading.row}>
              <td class="rank">{reading.row}</td>
              <th scope="row">{reading.input.trim() || <small>empty</small>}</th>
              <td>
                {reading.mirna && <span class="name">{reading.mirna}</span>}{" "}
                {!reading.used && <span class="mark unused">{STATUS_NAMES[reading.status]}</span>}{" "}
                <small>{reading.reason ?? reading.via}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {readings.length > PAGE_SIZE && (
        <div class="table-foot">
          <Pager label={`Pages of ${noun}s`} page={page} total={readings.length} onPage={setPage} />
        </div>
      )}
    </section>
  );
}
