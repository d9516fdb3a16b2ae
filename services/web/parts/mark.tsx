import type { VNode } from "preact";
import type { EvidenceKind, EvidenceTerm } from "../../../shared/api/evidence.ts";

const NEARBY: Partial<Record<EvidenceKind, string>> = {
  broader: "broader evidence",
  family: "family evidence",
};

interface Props {
  evidence: EvidenceKind;
  evidenceTerm?: EvidenceTerm;
  seed?: boolean;
}

/** Tells published pairs from predicted ones, by word and by shape as well as by colour. */
export function Mark({ evidence, evidenceTerm, seed }: Props): VNode {
  const published = evidence === "direct" || evidence === "narrower";
  const note = evidence === "narrower" ? "for a subtype" : NEARBY[evidence];
  return (
    <>
      {seed && <span class="mark seed">Your seed</span>}{" "}
      {(published || !seed) && (
        <span class={published ? "mark known" : "mark"}>{published ? "Known" : "Predicted"}</span>
      )}{" "}
      {note && (
        <small class="aside" title={evidenceTerm?.family ?? evidenceTerm?.name}>
          {note}
        </small>
      )}
    </>
  );
}
