import { randomUUID } from "node:crypto";
import { access, link, mkdir, open, readdir, readFile, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { CHUNK_BYTES } from "../../shared/store/buffers.ts";
import { POINTER_KEY, type Pointer } from "../../shared/store/pointer.ts";
import type { ByteRange, Bytes, Chunks, Store, StoredObject, Upload } from "../../shared/store/store.ts";
import { compareText } from "../../shared/text.ts";

export const DEFAULT_STORE = ".mirlink";

/** Where unfinished writes wait. */
const DRAFTS = ".mirlink-drafts";

function unlessCode<T>(code: string, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: NodeJS.ErrnoException) => (error.code === code ? undefined : Promise.reject(error)));
}

async function* chunksOf(path: string): Chunks {
  const file = await open(path);
  try {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** Fails at once for a missing file, but opens it only when it is read. */
export async function streamFile(path: string): Promise<Chunks> {
  await access(path);
  return chunksOf(path);
}

/** A store in a folder, with one file per key. */
export class FolderStore implements Store {
  readonly folder: string;

  readonly pointer: Pointer = {
    get: async () => new TextDecoder().decode(await this.read(POINTER_KEY)).trim() || undefined,
    set: (id) => this.write(POINTER_KEY, new TextEncoder().encode(`${id}\n`)),
  };

  constructor(folder: string) {
    this.folder = resolve(folder);
  }

  pathOf(key: string): string {
    return join(this.folder, key);
  }

  async read(key: string, range?: ByteRange): Promise<Bytes | undefined> {
    if (!range)
      return unlessCode(
        "ENOENT",
        readFile(this.pathOf(key)).then((buffer) => new Uint8Array(buffer)),
      );
    const file = await unlessCode("ENOENT", open(this.pathOf(key)));
    if (!file) return undefined;
    try {
      const { buffer, bytesRead } = await file.read(new Uint8Array(range.length), 0, range.length, range.offset);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }

  stream(key: string): Promise<Chunks | undefined> {
    return unlessCode("ENOENT", streamFile(this.pathOf(key)));
  }

  async list(prefix: string): Promise<StoredObject[]> {
    const folder = this.pathOf(prefix.slice(0, prefix.lastIndexOf("/") + 1));
    const objects: StoredObject[] = [];
    for (const name of (await unlessCode("ENOENT", readdir(folder, { recursive: true }))) ?? []) {
      const key = relative(this.folder, join(folder, name)).replaceAll(sep, "/");
      const stats = key.startsWith(prefix) ? await unlessCode("ENOENT", stat(this.pathOf(key))) : undefined;
      if (stats?.isFile()) objects.push({ key, size: stats.size, modified: stats.mtime });
    }
    return objects.sort((a, b) => compareText(a.key, b.key));
  }

  /** The length of an upload need not be known here. */
  write(key: string, content: Bytes | Pick<Upload, "chunks">): Promise<void> {
    return this.#publish(key, "chunks" in content ? content.chunks : content, rename);
  }

  async create(key: string, content: Bytes): Promise<boolean> {
    // Unlike a rename, a link fails when its name is taken.
    const linked = this.#publish(key, content, link).then(() => true);
    return (await unlessCode("EEXIST", linked)) ?? false;
  }

  async remove(keys: string[]): Promise<void> {
    for (const key of keys) await rm(this.pathOf(key), { force: true });
    const folders = new Set(keys.flatMap((key) => [dirname(key), dirname(dirname(key))]));
    for (const folder of [...folders].filter((name) => name !== ".").sort((a, b) => b.length - a.length)) {
      // This fails, as it should, for a folder that still holds something.
      await rmdir(this.pathOf(folder)).catch(() => {});
    }
  }

  /** For when no one is writing: what is left then belongs to a process that was killed. */
  async removeDrafts(): Promise<void> {
    await this.remove((await this.list(`${DRAFTS}/`)).map(({ key }) => key));
  }

  async #publish(key: string, content: Bytes | Chunks, move: typeof rename): Promise<void> {
    const draft = this.pathOf(`${DRAFTS}/${randomUUID()}`);
    await mkdir(dirname(draft), { recursive: true });
    try {
      await writeFile(draft, content);
      await mkdir(dirname(this.pathOf(key)), { recursive: true });
      await move(draft, this.pathOf(key));
    } finally {
      await rm(draft, { force: true });
    }
  }
}
