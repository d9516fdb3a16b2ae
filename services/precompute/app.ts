import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { HTTPException } from "hono/http-exception";
import { type Activation, buildRequestSchema } from "../../shared/api/operations.ts";
import { StoreError } from "../../shared/errors.ts";
import { activateRelease } from "../../shared/pipeline/publish.ts";
import { RETIRED_MARK, retiredKey } from "../../shared/release/retired.ts";
import type { Pointer } from "../../shared/store/pointer.ts";
import type { Store } from "../../shared/store/store.ts";
import { type Log, stackOf } from "../platform/log.ts";
import { Problem, problemOf, refuseInvalid } from "../platform/problem.ts";
import type { Scheduler } from "./scheduler.ts";

export interface PrecomputeOptions {
  store: Store;
  pointer: Pointer;
  scheduler: Scheduler;
  /** Without one, every route is closed. */
  token?: string;
  log: Log;
}

const UNCACHED = { "Cache-Control": "no-store" };

/** The admin routes. They take ids only, never a URL or a path. */
export function createPrecomputeApp({ store, pointer, scheduler, token, log }: PrecomputeOptions): Hono {
  const app = new Hono();

  app.use((c, next) => {
    if (!token) throw new Problem("admin-closed", "The admin routes are closed, since no ADMIN_TOKEN secret is set.");
    return bearerAuth({ token })(c, next);
  });

  app.post("/admin/builds", async (c) => {
    const query = buildRequestSchema.safeParse(c.req.query());
    refuseInvalid(query);
    const outcome = await scheduler.trigger("admin", query.data?.allowFall === "true");
    if (!outcome) throw new Problem("no-dataset", "No dataset has been deployed.");
    return c.json(outcome, outcome.started ? 202 : 200, UNCACHED);
  });

  app.get("/admin/builds/:id", async (c) => {
    const build = await scheduler.build(c.req.param("id"));
    if (!build) throw new Problem("not-found", "There is no such build.");
    return c.json(build, 200, UNCACHED);
  });

  app.post("/admin/releases/:id/activate", async (c) => {
    const previous = await pointer.get();
    const manifest = await activateRelease(store, pointer, c.req.param("id")).catch((error: unknown) => {
      throw error instanceof StoreError
        ? new Problem("unusable-release", `Nothing was changed: ${error.message}.`)
        : error;
    });
    if (!manifest) throw new Problem("unknown-release", "There is no such release.");
    if (previous && previous !== manifest.id) await store.write(retiredKey(previous), RETIRED_MARK);
    const activation: Activation = { current: manifest.id, previous };
    log({ event: "activation", requestId: c.req.header("X-Request-Id"), ...activation });
    return c.json(activation, 200, UNCACHED);
  });

  app.notFound(() => new Problem("not-found", "There is no such route. /docs lists them.").toResponse());
  app.onError((error, c) => {
    if (error instanceof HTTPException) {
      const detail = "Send the admin token in the header Authorization: Bearer TOKEN.";
      return new Problem("unauthorized", detail, {}, { "WWW-Authenticate": 'Bearer realm="admin"' }).toResponse();
    }
    if (!(error instanceof Problem))
      log({ event: "error", requestId: c.req.header("X-Request-Id"), error: stackOf(error) });
    return problemOf(error).toResponse();
  });
  return app;
}
