import type { SourceRole } from "../dataset/plan.ts";
import { InputError } from "../errors.ts";
import { MAX_NODES } from "../limits.ts";
import type { MeshVocabulary } from "../names/disease-vocabulary.ts";
import { plainVocabulary } from "../names/mirna-vocabulary.ts";
import { withCommas } from "../sources/limits.ts";
import { readNameList, readPairMatrix, readSimilarity } from "../sources/matrices.ts";
import { DiseaseRegister, type Identity, localId } from "./disease-register.ts";
import { matchedShare } from "./name-uses.ts";
import { inOrder } from "./numbering.ts";
import { type Pairing, withVocabularies } from "./pairing.ts";
import type { NameUse } from "./report.ts";
import type { Sources } from "./tally.ts";
import { Triples } from "./triples.ts";

/** One node per line. A name that is listed again gets a number, since its row in the matrices is its own. */
async function readNodes(
  sources: Sources,
  kind: NameUse["kind"],
  identify: (name: string, taken: Set<string>) => Identity,
): Promise<NameUse[]> {
  const taken = new Set<string>();
  const uses: NameUse[] = [];
  for await (const [file, tally] of sources.files(`matrices.${kind}s`)) {
    for (const input of await readNameList(file, MAX_NODES)) {
      const identity = identify(input, taken);
      let id = identity.id;
      for (let copy = 2; taken.has(id); copy++) id = `${identity.id}~${copy}`;
      if (id !== identity.id) tally.remark("listed again, and kept as a node of its own", input);
      taken.add(id);
      tally.read = uses.push({ kind, input, rows: 0, ...identity, id });
    }
  }
  return uses;
}

async function readSupplied(sources: Sources, role: SourceRole, places: number[]): Promise<Float32Array | undefined> {
  let matrix: Float32Array | undefined;
  for await (const [file, tally] of sources.files(role)) {
    matrix = await readSimilarity(file, places);
    tally.read = places.length;
  }
  return matrix;
}

/** Ready-made matrices. Their names are nodes as they are given, with or without pairs. */
export async function readMatrices(sources: Sources, mesh: MeshVocabulary): Promise<Pairing> {
  if (sources.has("associations")) throw new InputError('A dataset has either "matrices" or "associations", not both');
  if (sources.inputs.untilPmid !== undefined)
    throw new InputError("Ready-made matrices have no PMIDs to set a limit on");
  const register = new DiseaseRegister(mesh);
  const mirnas = await readNodes(sources, "mirna", (name) => ({ status: "matched", id: name, name, rule: "as given" }));
  const diseases = await readNodes(sources, "disease", (name, taken) => {
    const identity = register.identify(name);
    const inMesh = identity.status === "matched" && !taken.has(identity.id);
    return inMesh ? identity : { status: "local", id: localId(name), name, rule: "as given" };
  });
  if (mirnas.length + diseases.length > MAX_NODES) {
    throw new InputError(`The matrices are over the limit of ${withCommas(MAX_NODES)} miRNAs and diseases together`);
  }
  for (const { id, input } of diseases.filter(({ status }) => status === "local")) {
    register.keep(id, input);
    // Some published lists have lost their spaces: BreastNeoplasms.
    register.keep(id, input.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g, " "));
  }
  const [mirnaOrder, diseaseOrder] = [mirnas, diseases].map((uses) => inOrder(uses.map(({ id }) => id)));
  const triples = new Triples();
  let rows = 0;
  await sources.each(
    "matrices.associations",
    (file) => readPairMatrix(file, mirnas.length, diseases.length),
    ({ mirna, disease, line }, tally) => {
      triples.add(diseaseOrder.places[disease], mirnaOrder.places[mirna], 0, tally, line);
      mirnas[mirna].rows++;
      diseases[disease].rows++;
      rows++;
    },
  );
  const [disease, mirna, pmid] = triples.distinct("repeats an earlier pair");
  const nodes = { mirnaIds: mirnaOrder.texts, diseaseIds: diseaseOrder.texts, reports: { disease, mirna, pmid } };
  const named = withVocabularies(nodes, plainVocabulary(mirnaOrder.texts, true), register);
  const supplied = {
    mirnas: await readSupplied(sources, "matrices.mirnaSimilarity", mirnaOrder.places),
    diseases: await readSupplied(sources, "matrices.diseaseSimilarity", diseaseOrder.places),
  };
  const none = new Uint32Array(0);
  return {
    ...named,
    network: { ...named.network, supplied: supplied.mirnas || supplied.diseases ? supplied : undefined },
    familyReports: { diseaseIds: [], names: [], disease: none, name: none, pmid: none },
    names: [...diseases, ...mirnas],
    coverage: { rows, meshShare: matchedShare(diseases), singleMirnaShare: 1, familyReports: 0 },
  };
}
