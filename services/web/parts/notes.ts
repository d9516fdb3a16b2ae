import type { CandidateRanking, Ranking, ReverseRanking } from "../../../shared/api/ranking.ts";
import { counted, formatCount } from "./wording.ts";

export const MEANING = "A score orders the list. It is no probability, and a link in the literature is not a cause.";

export function trackRecordNote(ranking: Ranking | ReverseRanking | CandidateRanking): string {
  return ("trackRecord" in ranking && ranking.trackRecord?.text) || "There is no track record for this list.";
}

/** What the list of predictions leaves out, if anything. */
export function hiddenNote({ hidden: { direct, narrower, seeds } }: Ranking | ReverseRanking): string | undefined {
  const groups = [
    direct && `${formatCount(direct)} already known`,
    narrower && `${formatCount(narrower)} known for a subtype`,
    seeds && counted(seeds, "seed"),
  ].filter(Boolean);
  return groups.length > 0 ? `Not listed: ${groups.join(", ")}.` : undefined;
}

export function emptyNote(ranking: Ranking | ReverseRanking): string {
  if (ranking.total > 0) return `The list ends at ${formatCount(ranking.total)}.`;
  if (ranking.known === "only") return "This release has no known pair for it.";
  return hiddenNote(ranking) ?? "This release has nothing to rank for it.";
}
