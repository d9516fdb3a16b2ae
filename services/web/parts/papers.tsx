import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pubmedUrl } from "../../../shared/api/citations.ts";
import type { Citation } from "../../../shared/api/evidence.ts";

const FIRST_CITATIONS = 3;

/** The address is made from the number, so that no text from a dataset ever becomes a link. */
function PubMedLink({ pmid }: { pmid: number }): VNode {
  return (
    <a href={pubmedUrl(pmid)} target="_blank" rel="noreferrer" aria-label={`PubMed ${pmid}`}>
      {pmid}
    </a>
  );
}

/** The newest few of a pair's papers, as links alone. */
export function PaperLinks({ citations, papers }: { citations: Citation[]; papers: number }): VNode | null {
  const pmids = [...new Set(citations.flatMap(({ pmid }) => pmid ?? []))].slice(0, FIRST_CITATIONS);
  if (pmids.length === 0) return null;
  return (
    <small class="papers">
      PubMed
      {pmids.map((pmid) => (
        <PubMedLink key={pmid} pmid={pmid} />
      ))}
      {papers > pmids.length && `+${papers - pmids.length}`}
    </small>
  );
}

interface ShortListProps<Item> {
  items: Item[];
  first: number;
  plural: string;
  children(item: Item): VNode;
}

/** A list that shows its first items until asked for all. */
export function ShortList<Item>({ items, first, plural, children }: ShortListProps<Item>): VNode {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul>{(all ? items : items.slice(0, first)).map(children)}</ul>
      {items.length > first && (
        <button type="button" class="more" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? `Show fewer ${plural}` : `Show all ${items.length} ${plural}`}
        </button>
      )}
    </>
  );
}

/** Papers with the source's own words about each. */
export function Citations({ citations }: { citations: Citation[] }): VNode {
  return (
    <ShortList
      items={citations.filter(({ pmid, description }) => pmid || description)}
      first={FIRST_CITATIONS}
      plural="citations"
    >
      {({ pmid, description }) => (
        <li class="citation">
          {pmid && <PubMedLink pmid={pmid} />} {description}
        </li>
      )}
    </ShortList>
  );
}
