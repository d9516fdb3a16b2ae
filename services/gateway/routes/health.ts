import { type Health, healthSchema } from "../../../shared/api/operations.ts";
import { checkPresence } from "../../../shared/manifest/verify.ts";
import { problemOf } from "../../platform/problem.ts";
import { CACHE_CONTROL } from "../answers.ts";
import type { Release } from "../releases.ts";
import type { Gateway } from "../scope.ts";
import type { Services } from "../services.ts";
import type { GatewayApp } from "./describe.ts";

type Check = Health["checks"]["release"];

const outcome = (work: Promise<unknown>): Promise<Check> =>
  work.then(
    () => ({ ok: true }),
    (error: unknown) => ({ ok: false, problem: problemOf(error).message }),
  );

async function checkHealth({ options, releases }: Gateway, services: Services): Promise<Health> {
  const opening = releases.open();
  const check = (work: (release: Release) => Promise<unknown>): Promise<Check> => outcome(opening.then(work));
  const [contents, objects, similarity, midp, spm] = await Promise.all([
    check(({ ref }) => releases.contents(ref)),
    check(({ manifest }) => checkPresence(options.store, manifest)),
    check(({ ref }) => services.similarity("check", { release: ref })),
    check(({ ref }) => services.midp("check", { release: ref })),
    check(({ ref }) => services.spm("check", { release: ref })),
  ]);
  const whole = objects.ok && midp.ok && spm.ok;
  return {
    status: contents.ok && similarity.ok ? (whole ? "ok" : "degraded") : "down",
    release: (await opening.catch(() => undefined))?.ref.id,
    checks: { release: contents.ok ? objects : contents, similarity, midp, spm },
  };
}

export function addHealthRoute(app: GatewayApp, gateway: Gateway): void {
  const content = { "application/json": { schema: healthSchema } };
  app.openapi(
    {
      method: "get",
      path: "/health",
      operationId: "checkHealth",
      summary: "Check the current release and every service",
      tags: ["Operations"],
      responses: { 200: { description: "All is well.", content }, 503: { description: "Something is not.", content } },
    },
    async (c) => {
      const health = await checkHealth(gateway, c.var.services);
      return c.json(health, health.status === "ok" ? 200 : 503, { "Cache-Control": CACHE_CONTROL.never });
    },
  );
}
