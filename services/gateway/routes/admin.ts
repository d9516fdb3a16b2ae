import * as z from "zod";
import {
  activationSchema,
  buildOutcomeSchema,
  buildRequestSchema,
  buildSchema,
} from "../../../shared/api/operations.ts";
import { messageOf } from "../../../shared/errors.ts";
import { Problem } from "../../platform/problem.ts";
import type { Gateway, GatewayContext } from "../scope.ts";
import { type GatewayApp, PROBLEM_RESPONSES } from "./describe.ts";

const json = (description: string, schema: z.ZodType) => ({ description, content: { "application/json": { schema } } });

const params = z.object({ id: z.string() });

const ROUTES = [
  {
    method: "post",
    path: "/admin/builds",
    operationId: "startBuild",
    summary: "Build the deployed dataset now, also if its last build failed",
    request: { query: buildRequestSchema },
    responses: { 200: json("No build was needed.", buildOutcomeSchema), 202: json("Started.", buildOutcomeSchema) },
  },
  {
    method: "get",
    path: "/admin/builds/{id}",
    operationId: "getBuild",
    summary: "A build's state; the id may be `latest`",
    request: { params },
    responses: { 200: json("The build.", buildSchema) },
  },
  {
    method: "post",
    path: "/admin/releases/{id}/activate",
    operationId: "activateRelease",
    summary: "Check a published release and make it current",
    request: { params },
    responses: { 200: json("It is current.", activationSchema) },
  },
] as const;

async function forward({ options, releases }: Gateway, c: GatewayContext): Promise<Response> {
  const { requestId } = c.var;
  // The admin routes take no body, and of the headers only the token.
  const headers = { Authorization: c.req.header("Authorization") ?? "", "X-Request-Id": requestId };
  try {
    const response = await options.peers.precompute?.fetch(c.req.url, { method: c.req.method, headers });
    if (!response?.headers.get("Content-Type")?.includes("json")) throw new Error(`status ${response?.status}`);
    if (response.ok) releases.forgetCurrent();
    return new Response(response.body, response);
  } catch (error) {
    options.log({ event: "service-failure", requestId, service: "precompute", reason: messageOf(error) });
    throw new Problem("service-unavailable", "The precompute service failed.");
  }
}

/** Described here, and answered by the precompute worker, which holds the secret. */
export function addAdminRoutes(app: GatewayApp, gateway: Gateway): void {
  app.openAPIRegistry.registerComponent("securitySchemes", "adminToken", { type: "http", scheme: "bearer" });
  for (const route of ROUTES) {
    const responses = { ...route.responses, ...PROBLEM_RESPONSES };
    app.openAPIRegistry.registerPath({ ...route, responses, tags: ["Operations"], security: [{ adminToken: [] }] });
  }
  app.all("/admin/*", (c) => forward(gateway, c));
}
