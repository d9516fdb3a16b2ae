import { compareText } from "../text.ts";
import type { ByteRange, Bytes, Chunks, Store, StoredObject, Upload } from "./store.ts";

/** Small and wiped after use, so that a reader which keeps a chunk fails here too. */
async function* chunksOf(bytes: Bytes): Chunks {
  const size = 1000;
  for (let offset = 0; offset < bytes.length; offset += size) {
    const chunk = bytes.slice(offset, offset + size);
    yield chunk;
    chunk.fill(0);
  }
}

/** A store for work that need not outlast the process. */
export class MemoryStore implements Store {
  readonly #objects = new Map<string, { bytes: Bytes; modified: Date }>();

  async read(key: string, range?: ByteRange): Promise<Bytes | undefined> {
    return this.#objects.get(key)?.bytes.slice(range?.offset, range && range.offset + range.length);
  }

  async stream(key: string): Promise<Chunks | undefined> {
    const object = this.#objects.get(key);
    return object && chunksOf(object.bytes);
  }

  async list(prefix: string): Promise<StoredObject[]> {
    return [...this.#objects]
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, { bytes, modified }]) => ({ key, size: bytes.length, modified }))
      .sort((a, b) => compareText(a.key, b.key));
  }

  async write(key: string, content: Bytes | Upload): Promise<void> {
    const bytes = new Uint8Array(content.length);
    let offset = 0;
    for await (const chunk of "chunks" in content ? content.chunks : [content]) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    this.#objects.set(key, { bytes, modified: new Date() });
  }

  async create(key: string, content: Bytes): Promise<boolean> {
    if (this.#objects.has(key)) return false;
    this.#objects.set(key, { bytes: content.slice(), modified: new Date() });
    return true;
  }

  async remove(keys: string[]): Promise<void> {
    for (const key of keys) this.#objects.delete(key);
  }
}
