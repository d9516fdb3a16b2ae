import { InputError } from "../errors.ts";
import { MAX_NODES } from "../limits.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import type { MirnaVocabulary } from "../names/mirna-vocabulary.ts";
import { MirnaNames } from "../names/mirnas.ts";
import { MAX_NAME_LENGTH } from "../names/resolution.ts";
import { type Association, readAssociations } from "../sources/associations.ts";
import { fileError, type SourceFile } from "../sources/file.ts";
import { MAX_ASSOCIATION_ROWS, withCommas } from "../sources/limits.ts";
import { ApparentMirnas } from "./apparent-mirnas.ts";
import { DiseaseRegister } from "./disease-register.ts";
import type { FamilyReports } from "./family-reports.ts";
import { identifyMirna, matchedShare, NameUses } from "./name-uses.ts";
import type { NoteWriter } from "./note-writer.ts";
import { Numbering } from "./numbering.ts";
import { type Nodes, type Pairing, withVocabularies } from "./pairing.ts";
import type { Sources, Tally } from "./tally.ts";
import { Triples } from "./triples.ts";

const REPEATED = "repeats the miRNA, disease and PMID of an earlier row";

function tooManyNodes(file: SourceFile, line: number): InputError {
  return fileError(
    file,
    `the dataset is over the limit of ${withCommas(MAX_NODES)} miRNAs and diseases together`,
    line,
  );
}

/** Visits the rows that have both names and fall within the PMID limit, with only their PMIDs within it. */
async function eachRow(
  sources: Sources,
  visit: (row: Association, pmids: number[], file: SourceFile, tally: Tally) => void,
  afterBatch?: () => Promise<void>,
): Promise<void> {
  const { untilPmid } = sources.inputs;
  let rows = 0;
  for await (const [file, tally] of sources.files("associations")) {
    for await (const batch of readAssociations(file)) {
      tally.read += batch.length;
      for (const row of batch) {
        const { line, mirna, disease, pmids = [] } = row;
        if (++rows > MAX_ASSOCIATION_ROWS) {
          throw fileError(
            file,
            `the dataset is over the limit of ${withCommas(MAX_ASSOCIATION_ROWS)} association rows`,
            line,
          );
        }
        const inTime = untilPmid === undefined ? pmids : pmids.filter((pmid) => pmid <= untilPmid);
        if (mirna === "" || disease === "") tally.skip(mirna === "" ? "no miRNA" : "no disease", `line ${line}`);
        else if (row.otherSpecies) tally.skip("its species is not human", `line ${line}`);
        else if (Math.max(mirna.length, disease.length) > MAX_NAME_LENGTH) {
          tally.skip(`a name is over the limit of ${MAX_NAME_LENGTH} characters`, `line ${line}`);
        } else if (untilPmid !== undefined && inTime.length === 0) {
          tally.skip(
            pmids.length > 0 ? `published after PMID ${untilPmid}` : "no PMID to hold against the limit",
            `line ${line}`,
          );
        } else visit(row, inTime.length > 0 ? inTime : [0], file, tally);
      }
      await afterBatch?.();
    }
  }
}

async function apparentVocabulary(sources: Sources): Promise<MirnaVocabulary> {
  const mirnas = new ApparentMirnas();
  await eachRow(sources, ({ mirna, line }, _, file) => {
    mirnas.add(mirna);
    if (mirnas.size > MAX_NODES) throw tooManyNodes(file, line);
  });
  return mirnas.vocabulary();
}

/** Reports on the way in, numbered as their names are met. */
class ReportList {
  readonly diseases = new Numbering();
  readonly mirnas = new Numbering();
  readonly #triples = new Triples();

  add(disease: string, mirna: string, pmids: number[], tally: Tally, line: number): void {
    pmids.forEach((pmid, at) => {
      this.#triples.add(this.diseases.numberOf(disease), this.mirnas.numberOf(mirna), pmid, tally, at === 0 ? line : 0);
    });
  }

  sorted(): Nodes {
    const diseases = this.diseases.sorted();
    const mirnas = this.mirnas.sorted();
    this.#triples.renumber(0, diseases.places);
    this.#triples.renumber(1, mirnas.places);
    const [disease, mirna, pmid] = this.#triples.distinct(REPEATED);
    return { diseaseIds: diseases.texts, mirnaIds: mirnas.texts, reports: { disease, mirna, pmid } };
  }
}

function asFamilyReports({ diseaseIds, mirnaIds, reports }: Nodes, mirnas: MirnaNames): FamilyReports {
  const names = mirnaIds.map((name) => ({ name, candidates: identifyMirna(mirnas, name).id.split(" ") }));
  return { diseaseIds, names, disease: reports.disease, name: reports.mirna, pmid: reports.pmid };
}

function noPairs(sources: Sources): InputError {
  const causes = sources.reports().flatMap(([, { role, file, skipped, remarks }]) => {
    if (role !== "associations") return [];
    const reasons = [...skipped, ...remarks]
      .slice(0, 3)
      .map(({ reason, count, examples }) => `${count} × ${reason} (${examples[0]})`);
    return `${file}: ${reasons.join(", ")}`;
  });
  return new InputError(`No row gives a usable pair. ${causes.join("; ")}`);
}

/** Unites the association files. A row becomes a pair's report or a family report, or is skipped for a reason. */
export async function readAssociationRows(
  sources: Sources,
  mesh: MeshVocabulary,
  mirbase: MirnaVocabulary | undefined,
  notes?: NoteWriter,
): Promise<Pairing> {
  const vocabulary = mirbase ?? (await apparentVocabulary(sources));
  const mirnaNames = new MirnaNames(vocabulary);
  const register = new DiseaseRegister(mesh);
  const mirnaUses = new NameUses("mirna", (name) => identifyMirna(mirnaNames, name));
  const diseaseUses = new NameUses("disease", (name) => register.identify(name));
  const pairs = new ReportList();
  const families = new ReportList();
  let rows = 0;
  const visit = (row: Association, pmids: number[], file: SourceFile, tally: Tally): void => {
    const { line, category, description } = row;
    const mirna = mirnaUses.count(row.mirna);
    const disease = diseaseUses.count(row.disease);
    rows++;
    const unusable = [mirna, disease].find(({ id }) => id === "");
    if (unusable) {
      tally.skip(unusable.rule, unusable.input);
      return;
    }
    const isPair = mirna.status === "matched";
    const subject = isPair ? mirna.id : mirna.input;
    (isPair ? pairs : families).add(disease.id, subject, pmids, tally, line);
    if (Math.max(pairs.diseases.size + pairs.mirnas.size, families.diseases.size) > MAX_NODES)
      throw tooManyNodes(file, line);
    if (disease.status === "local") register.keep(disease.id, disease.name);
    if (disease.status === "local" && mesh.names.length > 0)
      tally.remark("no single MeSH disease, so kept as a local one", disease.input);
    if (!isPair) tally.remark("names a family or a cluster, so kept as evidence and not as a pair", mirna.input);
    if (!row.pmids) tally.remark("the PMID cannot be read, so kept without one", `line ${line}: ${row.pmid}`);
    if (description.includes("\uFFFD"))
      tally.remark("the description has characters that could not be decoded", `line ${line}`);
    if (category || description)
      for (const pmid of pmids) notes?.add(disease.id, { mirna: subject, pmid, category, description });
  };
  await eachRow(sources, visit, notes && (() => notes.flushIfFull()));
  if (pairs.mirnas.size === 0) throw noPairs(sources);
  const familyReports = asFamilyReports(families.sorted(), mirnaNames);
  const [mirnas, diseases] = [mirnaUses.all(), diseaseUses.all()];
  return {
    ...withVocabularies(pairs.sorted(), vocabulary, register),
    familyReports,
    names: [...diseases, ...mirnas],
    coverage: {
      rows,
      meshShare: matchedShare(diseases),
      singleMirnaShare: matchedShare(mirnas),
      familyReports: familyReports.pmid.length,
    },
  };
}
