import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { serverWith } from "../support/server.ts";

const METADATA_SIZE = "cf-r2-metadata-size";

const described = (name, size) => ({ name, size, version: "1", etag: "1", uploaded: 0 });

function reply(response, metadata) {
  const json = Buffer.from(JSON.stringify(metadata));
  response.writeHead(200, { [METADATA_SIZE]: json.length }).write(json);
}

async function get(store, { object, range }, response) {
  const size = (await stat(store.pathOf(object)).catch(() => undefined))?.size;
  if (size === undefined)
    return response.writeHead(404, { "cf-r2-error": '{"version":1,"v4code":10007,"message":"No such key."}' }).end();
  reply(response, described(object, size));
  if (range)
    return response.end(await store.read(object, { offset: Number(range.offset), length: Number(range.length) }));
  const copies = async function* () {
    for await (const chunk of await store.stream(object)) yield chunk.slice();
  };
  await pipeline(copies, response).catch(() => {});
}

async function bucket(store, request, response) {
  const body = await buffer(request);
  const size = Number(request.headers[METADATA_SIZE]);
  const call = JSON.parse(request.headers["cf-r2-request"] ?? body.subarray(0, size));
  if (call.method === "get") return get(store, call, response);
  if (call.method === "list") {
    const objects = (await store.list(call.prefix)).map(({ key, size }) => described(key, size));
    reply(response, { objects, truncated: false, delimitedPrefixes: [] });
    return response.end();
  }
  if (call.method === "delete") await store.remove(call.objects);
  else await store.write(call.object, body.subarray(size));
  response.end(JSON.stringify(described(call.object, body.length - size)));
}

/**
 * A folder behind the protocols of workerd's R2, KV and cache bindings. The usual stand-ins run inside workerd, where
 * their memory would count as the worker's.
 */
export async function storageServers(store) {
  return {
    bucket: await serverWith((request, response) => bucket(store, request, response)),
    namespace: await serverWith(async (request, response) => {
      if (request.method === "PUT") await store.pointer.set(String(await buffer(request)));
      const id = await store.pointer.get();
      response.writeHead(id ? 200 : 404).end(id);
    }),
    cache: await serverWith(async (request, response) => {
      await buffer(request);
      response.writeHead(request.method === "PUT" ? 204 : 504, { "CF-Cache-Status": "MISS" }).end();
    }),
  };
}
