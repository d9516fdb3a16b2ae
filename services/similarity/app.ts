import type { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { companionRows } from "../../shared/merge/companions.ts";
import type { ReleaseRef } from "../../shared/release/layout.ts";
import type { StoreReader } from "../../shared/store/store.ts";
import type { Log } from "../platform/log.ts";
import { checkRows, rowsIn } from "../platform/rows.ts";
import { serviceApp } from "../platform/service.ts";
import { SIMILARITY_LOOKUPS, type SimilarityService } from "./client.ts";
import { resolveNames, searchNames } from "./names.ts";
import { similarDiseases, similarMirnas } from "./neighbours.ts";
import { OpenRelease } from "./open-release.ts";
import { pairDetails } from "./pair.ts";

/** The current release, and one that is pinned or on its way out. */
const OPEN_RELEASES = 2;

export function createSimilarityApp({ store, log }: { store: StoreReader; log: Log }): Hono {
  const rowOf = rowsIn(store);
  const releases = new LRUCache<string, OpenRelease, ReleaseRef>({
    max: OPEN_RELEASES,
    memoMethod: (_, __, { context }) => new OpenRelease(store, context),
  });
  const open = (ref: ReleaseRef): OpenRelease => releases.memo(ref.id, { context: ref });

  return serviceApp<SimilarityService>(
    {
      resolve: ({ release, kind, names }) => resolveNames(open(release), kind, names),
      search: ({ release, query, limit, kind }) => searchNames(open(release), query, limit, kind),

      async diseaseProfile({ release: ref, disease: id }) {
        const release = open(ref);
        const disease = await release.disease(id);
        const [literature, scores] = await Promise.all([
          release.literature(),
          disease.number === undefined ? release.similarityOf(disease) : rowOf(ref, "context", disease.number),
        ]);
        const evidence = literature.aboutDisease(disease.node);
        return disease.number === undefined ? { evidence, similarity: scores } : { evidence, context: scores };
      },

      async mirnaProfile({ release, mirna }) {
        const [literature, merged] = await Promise.all([
          open(release).literature(),
          rowOf(release, "merged-by-mirna", mirna),
        ]);
        return { evidence: literature.aboutMirna(mirna), merged };
      },

      async companions({ release: ref, seeds }) {
        const release = open(ref);
        const rowFor = await release.part("companions", async () => companionRows((await release.graph()).network));
        return rowFor(seeds).slice();
      },

      pairDetails: ({ release, disease, mirna }) => pairDetails(open(release), disease, mirna),
      similarDiseases: ({ release, disease, page }) => similarDiseases(open(release), disease, page),
      similarMirnas: async ({ release, ...query }) =>
        similarMirnas(open(release), query, await rowOf(release, "misim", query.mirna)),

      async check({ release }) {
        const parts = [open(release).literature(), open(release).mirnaNames(), open(release).notesIndex()];
        await Promise.all([...parts, checkRows(store, release, ["context", "merged-by-mirna"])]);
      },
    },
    { lookups: SIMILARITY_LOOKUPS, log },
  );
}
