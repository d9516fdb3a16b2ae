import type { VNode } from "preact";
import { formatCount } from "../../parts/wording.ts";

export const PAGE_SIZE = 20;

interface Props {
  label: string;
  page: number;
  total: number;
  onPage(page: number): void;
}

export function Pager({ label, page, total, onPage }: Props): VNode {
  const last = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const [from, to] = [(page - 1) * PAGE_SIZE + 1, Math.min(total, page * PAGE_SIZE)];
  // A disabled button would drop the focus of someone who has just paged to the end.
  const step = (text: string, target: number, possible: boolean): VNode => (
    <button type="button" class="button" aria-disabled={!possible} onClick={() => possible && onPage(target)}>
      {text}
    </button>
  );
  return (
    <nav class="actions" aria-label={label}>
      <small role="status">{from <= to && `${formatCount(from)}–${formatCount(to)} of ${formatCount(total)}`}</small>
      {last > 1 || page > 1 ? (
        <>
          {step("Previous", Math.min(page - 1, last), page > 1)}
          {step("Next", page + 1, page < last)}
        </>
      ) : null}
    </nav>
  );
}
