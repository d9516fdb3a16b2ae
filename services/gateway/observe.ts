import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { GatewayOptions } from "./options.ts";
import type { GatewayEnv } from "./scope.ts";
import { Services } from "./services.ts";

/** Gives a request its id, and reports it in `Server-Timing` and the log. The log has routes, never names or lists. */
export function observe(options: GatewayOptions): MiddlewareHandler<GatewayEnv> {
  return async (c, next) => {
    const start = performance.now();
    const requestId = crypto.randomUUID();
    const services = new Services(options, requestId);
    c.set("requestId", requestId);
    c.set("services", services);
    await next();
    const { release, cache } = c.var;
    const ms = Math.round(performance.now() - start);
    const timings = Object.entries(services.waited).map(([service, waited]) => `${service};dur=${Math.round(waited)}`);
    if (cache) timings.push(`cache;desc=${cache}`);
    const { headers, status } = c.res;
    headers.set("Server-Timing", [...timings, `total;dur=${ms}`].join(", "));
    headers.set("X-Request-Id", requestId);
    options.log({ event: "request", requestId, method: c.req.method, route: routePath(c), status, ms, release, cache });
  };
}
