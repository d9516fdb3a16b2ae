import { OpenAPIHono } from "@hono/zod-openapi";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { methodNotAllowed } from "hono/method-not-allowed";
import { secureHeaders } from "hono/secure-headers";
import { MAX_BODY_BYTES } from "../../shared/api/limits.ts";
import { stackOf } from "../platform/log.ts";
import { MIB } from "../platform/memo.ts";
import { Problem, problemOf, refuseInvalid } from "../platform/problem.ts";
import { AnswerCache } from "./answers.ts";
import { observe } from "./observe.ts";
import type { GatewayOptions } from "./options.ts";
import { spend } from "./rate-limit.ts";
import { Releases } from "./releases.ts";
import { addAdminRoutes } from "./routes/admin.ts";
import { addHealthRoute } from "./routes/health.ts";
import { addNameRoutes } from "./routes/names.ts";
import { addNeighbourRoutes } from "./routes/neighbours.ts";
import { addOpenApiRoute } from "./routes/openapi.ts";
import { addRankingRoutes } from "./routes/rankings.ts";
import { addReleaseRoutes } from "./routes/releases.ts";
import type { Gateway, GatewayEnv } from "./scope.ts";
import { Subjects } from "./subjects.ts";

const openCors = cors({
  allowMethods: ["GET", "HEAD", "POST"],
  exposeHeaders: ["ETag", "Retry-After", "Mirlink-Release", "Server-Timing", "X-Request-Id"],
  maxAge: 86_400,
});

const securityHeaders = secureHeaders({
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  crossOriginResourcePolicy: "cross-origin",
  // The operator's other subdomains are not ours to bind.
  strictTransportSecurity: "max-age=15552000",
  xFrameOptions: "DENY",
  // These only concern documents, or browsers that are long gone.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xDnsPrefetchControl: false,
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

const limitedBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: () => new Problem("too-large", `The body is over the limit of ${MAX_BODY_BYTES / MIB} MiB.`).toResponse(),
});

/** The public API. It is handed its storage and its peers, so it runs alike in a Worker and inside the CLI. */
export function createGateway(options: GatewayOptions): OpenAPIHono<GatewayEnv> {
  const gateway: Gateway = {
    options,
    releases: new Releases(options),
    subjects: new Subjects(),
    answers: new AnswerCache(options.responseCache),
  };
  const app = new OpenAPIHono<GatewayEnv>({ defaultHook: refuseInvalid });

  app.use(observe(options), securityHeaders);
  for (const path of ["/v1/*", "/health", "/openapi.json"]) app.use(path, openCors);
  app.use(async (c, next) => {
    await spend(c, options.limiters?.requests, "requests");
    await next();
  });
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed: (_, methods) =>
        new Problem(
          "wrong-method",
          `This route takes ${methods.join(", ")}.`,
          {},
          { Allow: methods.join(", ") },
        ).toResponse(),
    }),
  );
  app.use(
    etag({
      retainedHeaders: [
        ...RETAINED_304_HEADERS,
        "access-control-allow-origin",
        "access-control-expose-headers",
        "mirlink-release",
      ],
    }),
  );
  for (const path of ["/v1/rankings", "/v1/resolve"]) app.use(path, limitedBody);

  addRankingRoutes(app, gateway);
  addNameRoutes(app, gateway);
  addNeighbourRoutes(app, gateway);
  addReleaseRoutes(app, gateway);
  addHealthRoute(app, gateway);
  addAdminRoutes(app, gateway);
  addOpenApiRoute(app);

  app.notFound(() => new Problem("not-found", "There is no such route. /docs lists them.").toResponse());
  app.onError((error, c) => {
    const problem = problemOf(error);
    if (problem.document.status >= 500 && problem !== error) {
      options.log({ event: "error", requestId: c.var.requestId, error: stackOf(error) });
    }
    return problem.toResponse();
  });
  return app;
}
