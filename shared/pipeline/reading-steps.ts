import { annotateDiseases, type DiseaseGenes } from "../corpus/disease-genes.ts";
import { readMesh } from "../corpus/mesh.ts";
import { readMirbase } from "../corpus/mirbase.ts";
import { annotateMirnas } from "../corpus/mirna-annotations.ts";
import { NoteWriter } from "../corpus/note-writer.ts";
import { withOtherNames } from "../corpus/other-names.ts";
import type { Pairing } from "../corpus/pairing.ts";
import { annotated, readPairing, reportOf } from "../corpus/read.ts";
import type { Conflict } from "../corpus/report.ts";
import { type PlacedReport, Sources } from "../corpus/tally.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import type { MirnaVocabulary } from "../names/mirna-vocabulary.ts";
import type { MirnaNode } from "../network/network.ts";
import { releaseKey, workKey } from "../release/layout.ts";
import { readRecord, writeRecord } from "../release/record.ts";
import type { Stage, Step, StepContext } from "./step.ts";

/** What each reading step leaves for later ones. */
interface Work {
  mesh: MeshVocabulary;
  "other-names": { mesh: MeshVocabulary; conflicts: Conflict[] };
  mirbase: { vocabulary?: MirnaVocabulary };
  pairing: Pick<Pairing, "network" | "names" | "coverage">;
  mirnas: MirnaNode[];
  genes: DiseaseGenes;
}

/** All of HMDD's notes fit. */
const NOTE_BYTES = 24 * 1024 * 1024;

const WORK: (keyof Work)[] = ["mesh", "other-names", "mirbase", "pairing", "mirnas", "genes"];

function load<Name extends keyof Work>({ store, plan }: StepContext, name: Name): Promise<Work[Name]> {
  return readRecord(store, workKey(plan.id, name));
}

/** A step that stores its result, and beside it the reports of the sources that it read. */
function step<Name extends keyof Work>(
  name: string,
  result: Name,
  read: (sources: Sources, context: StepContext) => Promise<Work[Name]>,
): Step {
  return {
    name,
    async run(context) {
      const { store, plan } = context;
      const sources = new Sources(plan, (source) => context.openSource(source));
      await writeRecord(store, workKey(plan.id, result), await read(sources, context));
      await writeRecord(store, workKey(plan.id, `${result}-reports`), sources.reports());
    },
  };
}

const mesh = step("read MeSH", "mesh", readMesh);

const mirbase = step("read miRBase", "mirbase", async (sources) => ({ vocabulary: await readMirbase(sources) }));

const otherNames = step("read disease names", "other-names", async (sources, context) => {
  return withOtherNames(sources, await load(context, "mesh"));
});

const associations = step("read associations", "pairing", async (sources, context) => {
  const { store, plan } = context;
  // The arena is idle now and will be needed in full later, while anything on the heap would come on top of it.
  const notes = new NoteWriter(store, plan.id, context.workspace.bytes(NOTE_BYTES));
  const [{ mesh }, { vocabulary }] = [await load(context, "other-names"), await load(context, "mirbase")];
  const { mirnaVocabulary, diseaseVocabulary, familyReports, ...pairing } = await readPairing(
    sources,
    mesh,
    vocabulary,
    notes,
  );
  await notes.finish();
  await writeRecord(store, releaseKey(plan.id, "mirnaNames"), mirnaVocabulary);
  await writeRecord(store, releaseKey(plan.id, "diseaseNames"), diseaseVocabulary);
  await writeRecord(store, releaseKey(plan.id, "familyReports"), familyReports);
  return pairing;
});

const targets = step("read families and targets", "mirnas", async (sources, context) => {
  const ids = (await load(context, "pairing")).network.mirnas.map(({ id }) => id);
  const { vocabulary } = await load(context, "mirbase");
  return annotateMirnas(
    sources,
    ids,
    vocabulary ?? (await readRecord(context.store, releaseKey(context.plan.id, "mirnaNames"))),
  );
});

const genes = step("read genes", "genes", async (sources, context) => {
  const ids = (await load(context, "pairing")).network.diseases.map(({ id }) => id);
  return annotateDiseases(sources, ids, await readRecord(context.store, releaseKey(context.plan.id, "diseaseNames")));
});

const network: Step = {
  name: "write the network",
  async run(context) {
    const { store, plan } = context;
    const pairing = await load(context, "pairing");
    const whole = annotated(pairing.network, await load(context, "mirnas"), await load(context, "genes"));
    await writeRecord(store, releaseKey(plan.id, "network"), whole);
    const reports: PlacedReport[] = [];
    for (const name of WORK)
      reports.push(...(await readRecord<PlacedReport[]>(store, workKey(plan.id, `${name}-reports`))));
    const { conflicts } = await load(context, "other-names");
    await writeRecord(store, releaseKey(plan.id, "nameReport"), reportOf(pairing, conflicts, reports));
  },
};

/** From the sources to the network, the vocabularies, the evidence and the report. A step without sources does little. */
export function readingStages(): Stage[] {
  return [[mesh, mirbase], [otherNames], [associations], [genes, targets], [network]];
}
