import type { Citation } from "../../../shared/api/evidence.ts";
import type { Explanation } from "../../../shared/api/explanation.ts";
import { SINGLE_METHODS } from "../../../shared/api/ranking.ts";
import { type Table, tableOf } from "../../../shared/tables/delimited.ts";
import { aligned } from "../output.ts";

const SHOWN = 5;

const section = (title: string, table: Table): string[] => (table.length > 1 ? [`${title}\n${aligned(table)}`] : []);

const SUPPORT = {
  papers: (row: { papers: number }) => row.papers || undefined,
  newest: (row: { citations: Citation[] }) => row.citations[0]?.url,
};

export function explanationText(explanation: Explanation): string {
  const { summary, mirna, release, total, rank, score, ranks, scores, terms, seeds, similarDiseases, reports } =
    explanation;
  const products = mirna.products.map(({ name, accession }) => (accession ? `${name} (${accession})` : name));
  const identity = [
    mirna.accessions.length > 0 && `miRBase: ${mirna.accessions.join(", ")}`,
    products.length > 0 && `Mature products: ${products.join(", ")}. Scores ignore the arm.`,
    `Release ${release.id} (${release.dataset})`,
  ];
  const methods = SINGLE_METHODS.filter((method) => ranks[method]).map((method) => [
    method,
    ranks[method],
    scores[method],
  ]);
  const papers = reports.flatMap(({ evidence, term, citations }) =>
    (citations.length > 0 ? citations.slice(0, SHOWN) : [{}]).map(({ url }: Citation) => [
      evidence,
      term.name,
      term.family,
      url,
    ]),
  );
  return [
    [summary, ...identity].filter(Boolean).join("\n"),
    ...section(`Ranks among ${total}`, [["method", "rank", "score"], ["merged", rank, score], ...methods]),
    ...section(
      "What moves the merged score, against the average miRNA",
      tableOf(terms, { "log-odds": (row) => row.logOdds.toFixed(2), term: (row) => row.description }),
    ),
    ...section(
      `The largest shares of its MIDP score, from ${seeds.length} known miRNAs`,
      tableOf<Explanation["seeds"][number]>(seeds.slice(0, SHOWN), {
        miRNA: (row) => row.mirna,
        share: (row) => `${(100 * row.share).toFixed(1)}%`,
        ...SUPPORT,
      }),
    ),
    ...section(
      "Similar diseases that it is known for",
      tableOf<Explanation["similarDiseases"][number]>(similarDiseases.slice(0, SHOWN), {
        disease: (row) => row.name,
        similarity: (row) => row.similarity,
        ...SUPPORT,
      }),
    ),
    ...section(`Already published (up to ${SHOWN} papers each; --format json has all)`, [
      ["evidence", "disease", "as", "paper"],
      ...papers,
    ]),
  ].join("\n\n");
}
