import type { Hono } from "hono";
import type { Parameters } from "../../shared/dataset/parameters.ts";
import { LiveWalk } from "../../shared/methods/live-walk.ts";
import { unseenDiseaseScores } from "../../shared/methods/midpe.ts";
import { matrixFile, type ReleaseRef } from "../../shared/release/layout.ts";
import { streamRows } from "../../shared/release/matrix-file.ts";
import type { StoreReader } from "../../shared/store/store.ts";
import type { Log } from "../platform/log.ts";
import { Memo } from "../platform/memo.ts";
import { checkRows, rowsIn } from "../platform/rows.ts";
import { serviceApp } from "../platform/service.ts";
import { MIDP_LOOKUPS, type MidpService } from "./client.ts";

export interface MidpOptions {
  store: StoreReader;
  kernels: WebAssembly.Module;
  log: Log;
}

export function createMidpApp({ store, kernels, log }: MidpOptions): Hono {
  const rowOf = rowsIn(store);
  // A walk holds the whole miRNA similarity, so it is loaded only when one is asked for.
  const walks = new Memo<LiveWalk>({ max: 2 });
  const walkOf = ({ id, counts }: ReleaseRef, parameters: Parameters): Promise<LiveWalk> =>
    walks.get(id, () =>
      LiveWalk.create(kernels, counts.mirnas, streamRows(store, matrixFile(id, "misim", counts)), parameters),
    );

  return serviceApp<MidpService>(
    {
      async rows({ release, disease }) {
        const [midp, midpe] = await Promise.all([rowOf(release, "midp", disease), rowOf(release, "midpe", disease)]);
        return { midp, midpe };
      },
      walk: async ({ release, parameters, seeds }) => (await walkOf(release, parameters)).scores(seeds),
      contributions: async ({ release, parameters, seeds, mirna }) =>
        (await walkOf(release, parameters)).contributions(seeds, mirna),
      unseen: ({ release: { id, counts }, parameters, similarity }) =>
        unseenDiseaseScores(
          Float32Array.from(similarity),
          streamRows(store, matrixFile(id, "midpe", counts)),
          parameters,
        ),
      check: ({ release }) => checkRows(store, release, ["midp", "midpe", "misim"]),
    },
    { lookups: MIDP_LOOKUPS, log },
  );
}
