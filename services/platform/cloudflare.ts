import { borrowBuffer, CHUNK_BYTES, returnBuffer } from "../../shared/store/buffers.ts";
import { POINTER_KEY, type Pointer } from "../../shared/store/pointer.ts";
import type { ByteRange, Bytes, Chunks, Store, StoredObject, Upload } from "../../shared/store/store.ts";

/** R2's limit for one call. */
const KEYS_PER_DELETE = 1000;

/** The default reader would hand out a new buffer for every few kilobytes. */
async function* chunksOf(body: ReadableStream): Chunks {
  const reader = body.getReader({ mode: "byob" });
  let buffer = borrowBuffer();
  try {
    for (;;) {
      const { done, value } = await reader.read(new Uint8Array(buffer), { min: CHUNK_BYTES });
      // Each read takes the buffer away, and hands its memory back as a new one.
      buffer = value?.buffer ?? buffer;
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => {});
    returnBuffer(buffer);
  }
}

export class R2Store implements Store {
  readonly #bucket: R2Bucket;

  constructor(bucket: R2Bucket) {
    this.#bucket = bucket;
  }

  async read(key: string, range?: ByteRange): Promise<Bytes | undefined> {
    // R2 refuses an empty range, and one that starts past the end.
    const object = await this.#bucket.get(key, { range }).catch(async (error: unknown) => {
      const head = range && (await this.#bucket.head(key));
      if (head && (range.length === 0 || range.offset >= head.size)) return new Blob();
      throw error;
    });
    return object ? new Uint8Array(await object.arrayBuffer()) : undefined;
  }

  async stream(key: string): Promise<Chunks | undefined> {
    const object = await this.#bucket.get(key);
    return object ? chunksOf(object.body) : undefined;
  }

  async list(prefix: string): Promise<StoredObject[]> {
    const objects: StoredObject[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.#bucket.list({ prefix, cursor });
      objects.push(...page.objects.map(({ key, size, uploaded }) => ({ key, size, modified: uploaded })));
      cursor = page.truncated ? page.cursor : undefined;
    } while (cursor);
    return objects;
  }

  async write(key: string, content: Bytes | Upload): Promise<void> {
    if (!("chunks" in content)) return void (await this.#bucket.put(key, content));
    const { readable, writable } = new FixedLengthStream(content.length);
    const writer = writable.getWriter();
    const send = async (): Promise<void> => {
      for await (const chunk of content.chunks) await writer.write(chunk);
      await writer.close();
    };
    const stored = this.#bucket.put(key, readable);
    try {
      await Promise.all([send(), stored]);
    } catch (error) {
      // An unfinished stream leaves no object.
      writer.abort(error).catch(() => {});
      throw error;
    }
  }

  async create(key: string, content: Bytes): Promise<boolean> {
    return (await this.#bucket.put(key, content, { onlyIf: new Headers({ "If-None-Match": "*" }) })) !== null;
  }

  async remove(keys: string[]): Promise<void> {
    for (let first = 0; first < keys.length; first += KEYS_PER_DELETE) {
      await this.#bucket.delete(keys.slice(first, first + KEYS_PER_DELETE));
    }
  }
}

export function kvPointer(namespace: KVNamespace): Pointer {
  return {
    get: async () => (await namespace.get(POINTER_KEY)) ?? undefined,
    set: (id) => namespace.put(POINTER_KEY, id),
  };
}

/** The standard library's type for `caches` hides the Workers one. */
export const edgeCache = (): Cache => (caches as CacheStorage & { default: Cache }).default;

/** Makes the app on an isolate's first request and keeps it, and so its caches, for the others. */
export function lazyHandler<Env>(
  create: (env: Env) => { fetch(request: Request, env: Env, context: ExecutionContext): Response | Promise<Response> },
): ExportedHandlerFetchHandler<Env> {
  let app: ReturnType<typeof create> | undefined;
  return (request, env, context) => {
    app ??= create(env);
    return app.fetch(request, env, context);
  };
}
