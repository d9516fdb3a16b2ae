import { Hono } from "hono";
import { messageOf, StoreError } from "../../shared/errors.ts";
import { decodeRecord, encodeRecord } from "../../shared/release/record.ts";
import type { Bytes } from "../../shared/store/store.ts";
import { type Log, stackOf } from "./log.ts";
import { Memo, MIB } from "./memo.ts";

/** A service binding, or an app in the same process. */
export interface Peer {
  fetch(address: string, init?: RequestInit): Response | Promise<Response>;
}

export const peerOf = ({ request }: Pick<Hono, "request">): Peer => ({ fetch: request });

/** A private service's operations. Inputs are JSON, and answers are records, so rows travel as bytes. */
export type Operations<Service> = { [Name in keyof Service]: (input: never) => Promise<unknown> };

/**
 * The operations that only look up a node of a release. Their answers never change, so the service caches them, and
 * their short inputs travel in the address, which costs less than a body.
 */
export type Lookups<Service> = (keyof Service)[];

/** What a cached answer costs beside its bytes. */
const ENTRY_BYTES = 600;

/** The app behind a `serviceClient`: one route per operation. */
export function serviceApp<Service extends Operations<Service>>(
  service: Service,
  { lookups, log }: { lookups: Lookups<Service>; log: Log },
): Hono {
  const app = new Hono();
  const answers = new Memo<Bytes>({ maxSize: 4 * MIB, sizeCalculation: ({ length }) => length + ENTRY_BYTES });
  for (const operation of Object.keys(service) as (keyof Service & string)[]) {
    const answer = async (input = ""): Promise<Bytes> =>
      encodeRecord((await service[operation](JSON.parse(input) as never)) ?? null);
    if (lookups.includes(operation)) {
      app.get(
        `/${operation}`,
        async (c) => new Response(await answers.get(c.req.url, () => answer(c.req.query("input")))),
      );
    } else app.post(`/${operation}`, async (c) => new Response(await answer(await c.req.text())));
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
  lookups: Lookups<Service>,
  requestId: string,
): ServiceClient<Service> {
  return async (operation, input) => {
    const [address, json] = [`http://service/${operation}`, JSON.stringify(input)];
    const headers = { "X-Request-Id": requestId };
    const response = await (lookups.includes(operation)
      ? peer.fetch(`${address}?input=${encodeURIComponent(json)}`, { headers })
      : peer.fetch(address, { method: "POST", body: json, headers }));
    if (response.status === 503) throw new ServiceError(await response.text());
    if (!response.ok) throw new Error(`status ${response.status}: ${await response.text().catch(messageOf)}`);
    return decodeRecord(new Uint8Array(await response.arrayBuffer()));
  };
}
