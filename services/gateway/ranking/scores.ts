import type { Basis, Ranking, RankingMethod, SingleMethod } from "../../../shared/api/ranking.ts";
import { type EvidenceRow, kindAt, knownEntries, packEvidence } from "../../../shared/evidence/row.ts";
import { type MergeQuery, mergeRow } from "../../../shared/merge/model.ts";
import { popularityRow } from "../../../shared/methods/popularity.ts";
import { Problem } from "../../platform/problem.ts";
import type { ReleaseContents } from "../releases.ts";
import type { Scope } from "../scope.ts";
import type { Subject } from "../subjects.ts";
import { isolatedBasis, knownBasis, popularityBasis, seedBasis, similarBasis } from "./basis.ts";
import { readSeeds } from "./seeds.ts";

/** What a ranking starts from: a disease, the user's own seeds, or both. */
export interface Start {
  disease?: Subject;
  seeds?: string[];
}

/** Every score that could be had for one query, over all miRNAs. */
export interface Scored extends ReleaseContents {
  head: Pick<Ranking, "release" | "method" | "degraded" | "disease" | "basis" | "seeds">;
  query: MergeQuery;
  merged: Float32Array;
  /** The row of the method that was asked for. */
  own: Float32Array;
  evidence: EvidenceRow;
  seeds: ReadonlySet<number>;
}

interface Gathered extends Omit<MergeQuery, "disease"> {
  evidence: EvidenceRow;
  basis: Basis;
}

/** Goes on without a service that fails, unless its method is the one asked for. */
class Losses {
  readonly methods: SingleMethod[] = [];
  readonly #wanted: RankingMethod;

  constructor(wanted: RankingMethod) {
    this.#wanted = wanted;
  }

  bear<T>(call: Promise<T>, ...methods: SingleMethod[]): Promise<T | undefined> {
    return call.catch((error: unknown) => {
      if (methods.some((method) => method === this.#wanted)) throw error;
      this.methods.push(...methods);
      return undefined;
    });
  }
}

async function forKnownDisease(scope: Scope, id: string, disease: number, losses: Losses): Promise<Gathered> {
  const { services } = scope;
  const release = scope.release.ref;
  const [{ evidence, context }, walks, spm] = await Promise.all([
    services.similarity("diseaseProfile", { release, disease: id }),
    losses.bear(services.midp("rows", { release, disease }), "midp", "midpe"),
    losses.bear(services.spm("row", { release, disease }), "spm"),
  ]);
  const seedCount = knownEntries(evidence).length;
  return { scores: { ...walks, spm, context }, evidence, basis: knownBasis(seedCount), seedCount };
}

async function forUnseenDisease(scope: Scope, id: string, losses: Losses): Promise<Gathered> {
  const { ref: release, manifest } = scope.release;
  const profile = await scope.services.similarity("diseaseProfile", { release, disease: id });
  const similarity = Array.from(profile.similarity ?? []);
  const gathered = { evidence: profile.evidence, seedCount: 0 };
  if (!similarity.some((value) => value > 0))
    return { ...gathered, scores: {}, basis: popularityBasis("nothing similar") };
  await scope.beforeLiveWork();
  const call = scope.services.midp("unseen", { release, parameters: manifest.parameters, similarity });
  const midpe = await losses.bear(call, "midpe");
  const { catalogue } = await scope.contents();
  const basis = midpe ? similarBasis(catalogue.diseases, similarity) : popularityBasis("service failed");
  return { ...gathered, scores: { midpe }, basis };
}

/** The stored SPM and context scores know nothing of the seeds, so they take no part. */
async function forSeeds(scope: Scope, seeds: number[], disease: Subject | undefined): Promise<Gathered> {
  const { services } = scope;
  const { ref: release, manifest } = scope.release;
  const { parameters } = manifest;
  const profile = disease && (await services.similarity("diseaseProfile", { release, disease: disease.id }));
  const evidence = profile?.evidence ?? packEvidence(Array.from({ length: release.counts.mirnas }));
  const known = knownEntries(evidence);
  const start = [...new Set([...known, ...seeds])].sort((a, b) => a - b);
  const [midp, seedCompanions, stored] = await Promise.all([
    services.midp("walk", { release, parameters, seeds: start }),
    services.similarity("companions", { release, seeds }),
    disease?.node === undefined ? undefined : services.midp("rows", { release, disease: disease.node }),
  ]);
  const basis = seedBasis(seeds.length, disease && known.length);
  return { scores: { midp, midpe: stored?.midpe }, seedCompanions, evidence, basis, seedCount: start.length };
}

function refuseMethod(method: RankingMethod, { disease, seeds }: Start): never {
  const detail = seeds
    ? `Seeds move only the methods merged and midp, not ${method}.`
    : `${disease?.name} has no known miRNA in this release, so ${method} has nothing to start from. Use merged.`;
  throw new Problem(seeds ? "bad-request" : "cannot-rank", detail, { parameter: "method" });
}

function gather(scope: Scope, disease: Subject | undefined, seeds: number[], losses: Losses): Promise<Gathered> {
  if (!disease || seeds.length > 0) return forSeeds(scope, seeds, disease);
  if (disease.node === undefined) return forUnseenDisease(scope, disease.id, losses);
  return forKnownDisease(scope, disease.id, disease.node, losses);
}

/** What the method that was asked for rests on, which may be less than was gathered. */
function basisFor(method: RankingMethod, { basis, evidence, scores }: Gathered, seeds: ReadonlySet<number>): Basis {
  if (method === "popularity") return popularityBasis("asked", basis.knownMirnas);
  const isCandidate = (mirna: number): boolean => kindAt(evidence, mirna) !== "direct" && !seeds.has(mirna);
  const rows = method === "merged" ? [scores.midp, scores.midpe] : [scores[method]];
  const reaches = (row?: Float32Array): boolean =>
    row?.some((score, mirna) => score !== 0 && isCandidate(mirna)) ?? false;
  return rows[0] && !rows.some(reaches) ? isolatedBasis(method, basis.knownMirnas) : basis;
}

/** Fans out to the services and merges what comes back. */
export async function scoreMirnas(scope: Scope, start: Start, method: RankingMethod): Promise<Scored> {
  const { disease } = start;
  if (start.seeds && method !== "merged" && method !== "midp") refuseMethod(method, start);
  const seeds = start.seeds && (await readSeeds(scope, start.seeds));
  const losses = new Losses(method);
  const [{ catalogue, model }, gathered] = await Promise.all([
    scope.contents(),
    gather(scope, disease, seeds?.nodes ?? [], losses),
  ]);
  const { scores, seedCompanions, evidence, seedCount } = gathered;
  const seedNodes = new Set(seeds?.nodes);
  const popularity = popularityRow(model.mirnaDegrees, seedCount);
  const query: MergeQuery = { disease: disease?.node, seedCount, seedCompanions, scores: { ...scores, popularity } };
  const merged = mergeRow(model, query);
  const head = {
    release: scope.release.note,
    method,
    degraded: losses.methods.sort(),
    disease: disease && { id: disease.id, name: disease.name },
    basis: basisFor(method, gathered, seedNodes),
    seeds: seeds?.readings,
  };
  const own = method === "merged" ? merged : (query.scores[method] ?? refuseMethod(method, start));
  return { head, catalogue, model, query, merged, own, evidence, seeds: seedNodes };
}
