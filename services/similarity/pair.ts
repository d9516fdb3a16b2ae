import { citationOf, supportOf } from "../../shared/api/citations.ts";
import type { Citation } from "../../shared/api/evidence.ts";
import { readNotes } from "../../shared/corpus/notes.ts";
import type { Finding } from "../../shared/evidence/row.ts";
import { compareText } from "../../shared/text.ts";
import type { PairDetails } from "./client.ts";
import type { OpenRelease } from "./open-release.ts";

const SIMILAR_DISEASES = 10;

/** Each costs a read of its disease's notes. Weaker findings are cited by PMID alone. */
const DESCRIBED_FINDINGS = 8;

async function described(release: OpenRelease, { term, pmids }: Finding, mirna: string): Promise<Citation[]> {
  const notes = await readNotes(
    release.store,
    release.ref.id,
    await release.notesIndex(),
    term.id,
    term.family ?? mirna,
  );
  return [...pmids, 0].flatMap((pmid): Citation[] => {
    const own = notes.filter((note) => note.pmid === pmid);
    const joined = (field: "category" | "description", separator: string): string | undefined =>
      [...new Set(own.map((note) => note[field]))].filter(Boolean).join(separator) || undefined;
    const note = { category: joined("category", "; "), description: joined("description", " ") };
    return pmid > 0 || note.category || note.description ? [{ ...citationOf(pmid), ...note }] : [];
  });
}

export async function pairDetails(release: OpenRelease, diseaseId: string, mirna: number): Promise<PairDetails> {
  const [{ network, nodes }, literature, names, disease] = await Promise.all([
    release.graph(),
    release.literature(),
    release.mirnaNames(),
    release.disease(diseaseId),
  ]);
  const { id } = network.mirnas[mirna];
  const similarity = await release.similarityOf(disease);
  const similarDiseases = literature
    .studiesOf(mirna)
    .flatMap(({ disease: other, family, pmids }) => {
      const node = family || other.id === diseaseId ? undefined : nodes.disease.get(other.id);
      if (node === undefined || !(similarity[node] > 0)) return [];
      return { id: other.id, name: other.name, similarity: similarity[node], ...supportOf(pmids) };
    })
    .sort((a, b) => b.similarity - a.similarity || compareText(a.name, b.name))
    .slice(0, SIMILAR_DISEASES);
  const reports = literature.aboutPair(disease.node, mirna).map(async (finding, place) => ({
    evidence: finding.kind,
    term: finding.term,
    citations: place < DESCRIBED_FINDINGS ? await described(release, finding, id) : finding.pmids.map(citationOf),
  }));
  return { mirna: { id, name: id, ...names.details(id) }, similarDiseases, reports: await Promise.all(reports) };
}
