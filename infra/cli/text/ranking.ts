import type { EvidenceFields } from "../../../shared/api/evidence.ts";
import {
  type CandidateRanking,
  type RankedMirna,
  type Ranking,
  type ReverseRanking,
  SINGLE_METHODS,
} from "../../../shared/api/ranking.ts";
import { type Columns, tableOf } from "../../../shared/tables/delimited.ts";
import { counted } from "../../../shared/text.ts";
import { aligned } from "../output.ts";

type Head = Pick<Ranking, "release" | "degraded"> & Partial<Pick<Ranking, "basis" | "seeds">>;

const SHOWN_SEEDS = 10;

/** What a user must know about an answer, in whichever format they take it. */
export function cautionsOf({ release, degraded, basis, seeds = [] }: Head): string[] {
  const unused = seeds.filter(({ used }) => !used);
  return [
    release.notice,
    degraded.length > 0 &&
      `Made without ${degraded.join(" and ")}, which could not be read. Building again mends a release.`,
    basis && basis.kind !== "known miRNAs" && basis.kind !== "seeds" && basis.text,
    ...unused
      .slice(0, SHOWN_SEEDS)
      .map(({ input, reason }) => `The seed ${JSON.stringify(input)} was not used. ${reason}`),
    unused.length > SHOWN_SEEDS &&
      `${counted(unused.length - SHOWN_SEEDS, "more seed")} could not be used; --format json lists all.`,
  ].filter((caution) => typeof caution === "string");
}

function evidenceText({
  evidence,
  evidenceTerm: term,
  papers,
  seed,
}: Partial<EvidenceFields & { seed: boolean }>): string | undefined {
  const count = papers ? ` (${counted(papers, "paper")})` : "";
  const kinds = {
    direct: `known${count}`,
    narrower: `known for the subtype ${term?.name}${count}`,
    broader: `predicted; known for the broader ${term?.name}${count}`,
    family: `predicted; reported as ${term?.family}${count}`,
    none: "predicted",
  };
  if (!evidence) return undefined;
  return seed
    ? `your seed${evidence === "direct" || evidence === "narrower" ? `; ${kinds[evidence]}` : ""}`
    : kinds[evidence];
}

const SCORE_COLUMNS: Columns<Partial<RankedMirna>> = {
  score: (row) => row.score,
  specificity: (row) => (row.known ? undefined : row.specificity?.toFixed(2)),
};

const RANK_COLUMNS: Columns<Partial<RankedMirna>> = Object.fromEntries(
  SINGLE_METHODS.map((method) => [method, (row: Partial<RankedMirna>) => row.ranks?.[method]]),
);

const heading = (subject: string, { method, release }: Pick<Ranking, "method" | "release">): string =>
  `${subject}: ${method}, release ${release.id} (${release.dataset})`;

function mirnaHeading(ranking: Ranking | CandidateRanking): string {
  const { disease, basis } = ranking;
  const told = cautionsOf(ranking).includes(basis.text);
  return `${heading(disease ? `${disease.name} (${disease.id})` : "Your seeds", ranking)}${told ? "" : `\n${basis.text}`}`;
}

function extent({ results, total, known, hidden }: Ranking | ReverseRanking): string {
  const shown = `${results.length} of ${total} shown.`;
  if (known !== "exclude" || hidden.direct + hidden.narrower === 0) return shown;
  return `${shown} Hidden: ${hidden.direct} known, ${hidden.narrower} known for a subtype (--known include shows them).`;
}

const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join("\n\n");

export function rankingText(ranking: Ranking): string {
  const { results, method, trackRecord, popularityOverlap: overlap } = ranking;
  const table = tableOf<RankedMirna>(results, {
    rank: (row) => row.rank,
    miRNA: (row) => row.mirna,
    ...SCORE_COLUMNS,
    ...RANK_COLUMNS,
    evidence: evidenceText,
  });
  const notes = [
    extent(ranking),
    method !== "popularity" &&
      overlap.top > 0 &&
      `Of the top ${overlap.top}, popularity alone also picks ${overlap.shared}.`,
    trackRecord?.text ?? "This list has no track record.",
  ];
  return paragraphs(mirnaHeading(ranking), aligned(table), notes.filter(Boolean).join("\n"));
}

export function candidateText(ranking: CandidateRanking): string {
  const { results, columns = [], nameColumn } = ranking;
  const [header, ...rows] = tableOf<CandidateRanking["results"][number]>(results, {
    rank: (row) => row.rank,
    input: (row) => row.input,
    miRNA: (row) => row.mirna,
    ...SCORE_COLUMNS,
    evidence: (row) => row.reason ?? evidenceText(row),
  });
  const own = (cells: string[] = []): string[] => cells.filter((_, column) => column !== nameColumn);
  const table = [[...header, ...own(columns)], ...rows.map((row, place) => [...row, ...own(results[place].cells)])];
  const ranked = results.filter(({ rank }) => rank !== undefined).length;
  return paragraphs(
    mirnaHeading(ranking),
    aligned(table),
    `${ranked} of your ${counted(results.length, "name")} could be ranked.`,
  );
}

export function reverseText(ranking: ReverseRanking): string {
  const table = tableOf<ReverseRanking["results"][number]>(ranking.results, {
    rank: (row) => row.rank,
    disease: (row) => row.disease.name,
    ...SCORE_COLUMNS,
    evidence: evidenceText,
  });
  return paragraphs(heading(ranking.mirna.name, ranking), aligned(table), extent(ranking));
}
