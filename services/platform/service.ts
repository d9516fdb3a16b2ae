import { Hono } from "hono";
import { messageOf, StoreError } from "../../shared/errors.ts";
import { decodeRecord, encodeRecord } from "../../shared/release/record.ts";
import { type Log, stackOf } from "./log.ts";

/** A service binding, or an app in the same process. */
export interface Peer {
  fetch(request: Request): Response | Promise<Response>;
}

/** A private service's operations. Inputs are JSON, and answers are records, so rows travel as bytes. */
export type Operations<Service> = { [Name in keyof Service]: (input: never) => Promise<unknown> };

/** The app behind a `serviceClient`: one route per operation. */
export function serviceApp<Service extends Operations<Service>>(service: Service, log: Log): Hono {
  const app = new Hono();
  for (const operation of Object.keys(service) as (keyof Service & string)[]) {
    app.post(`/${operation}`, async (c) => {
      const answer = await service[operation](await c.req.json<never>());
      return new Response(encodeRecord(answer ?? null));
    });
  }
  return app.onError((error, c) => {
    if (error instanceof StoreError) return c.text(error.message, 503);
    log({ event: "error", operation: c.req.path, requestId: c.req.header("X-Request-Id"), error: stackOf(error) });
    return c.text("an internal error", 500);
  });
}

/** The service said why it failed, in words fit for the public. */
export class ServiceError extends Error {
  override readonly name: string = "ServiceError";
}

export type ServiceClient<Service extends Operations<Service>> = <Name extends keyof Service & string>(
  operation: Name,
  input: Parameters<Service[Name]>[0],
) => Promise<ReturnType<Service[Name]> extends Promise<infer Answer> ? Answer : never>;

export function serviceClient<Service extends Operations<Service>>(
  peer: Peer,
  requestId: string,
): ServiceClient<Service> {
  return async (operation, input) => {
    const init = { method: "POST", body: JSON.stringify(input), headers: { "X-Request-Id": requestId } };
    const response = await peer.fetch(new Request(`http://service/${operation}`, init));
    if (response.status === 503) throw new ServiceError(await response.text());
    if (!response.ok) throw new Error(`status ${response.status}: ${await response.text().catch(messageOf)}`);
    return decodeRecord(new Uint8Array(await response.arrayBuffer()));
  };
}
