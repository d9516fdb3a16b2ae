import type { Ranking } from "../../../shared/api/ranking.ts";
import { Problem } from "../../platform/problem.ts";
import type { Scope } from "../scope.ts";
import { obstacleOf } from "../subjects.ts";

export interface Seeds {
  /** Distinct, and at least one. */
  nodes: number[];
  readings: NonNullable<Ranking["seeds"]>;
}

export async function readSeeds(scope: Scope, names: string[]): Promise<Seeds> {
  await scope.beforeLiveWork();
  const found = await scope.services.similarity("resolve", { release: scope.release.ref, kind: "mirna", names });
  const nodes = [...new Set(found.flatMap(({ node }) => node ?? []))];
  if (nodes.length === 0) {
    const detail = `None of the seeds can be used. ${JSON.stringify(names[0])} ${obstacleOf("mirna", found[0])}.`;
    throw new Problem("cannot-rank", detail, { parameter: "seeds" });
  }
  const readings = found.map(({ node, ...reading }) => ({
    ...reading,
    used: node !== undefined,
    reason: node === undefined ? `It ${obstacleOf("mirna", reading)}.` : undefined,
  }));
  return { nodes, readings };
}
