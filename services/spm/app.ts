import type { Hono } from "hono";
import type { StoreReader } from "../../shared/store/store.ts";
import type { Log } from "../platform/log.ts";
import { checkRows, rowsIn } from "../platform/rows.ts";
import { serviceApp } from "../platform/service.ts";
import { SPM_LOOKUPS, type SpmService } from "./client.ts";

export function createSpmApp({ store, log }: { store: StoreReader; log: Log }): Hono {
  const rowOf = rowsIn(store);
  return serviceApp<SpmService>(
    {
      row: ({ release, disease }) => rowOf(release, "spm", disease),
      check: ({ release }) => checkRows(store, release, ["spm"]),
    },
    { lookups: SPM_LOOKUPS, log },
  );
}
