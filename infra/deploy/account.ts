import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../shared/errors.ts";
import { POINTER_KEY, type Pointer } from "../../shared/store/pointer.ts";
import type { Bucket } from "./upload.ts";
import type { Wrangler } from "./wrangler.ts";

// Without --remote, wrangler's R2 and KV commands quietly use local storage.

/** Creates the bucket if the account lacks it. */
export async function provideBucket(wrangler: Wrangler, name: string): Promise<Bucket> {
  const names = [...(await wrangler.run("r2", "bucket", "list")).matchAll(/^name:\s+(\S+)/gm)].map((match) => match[1]);
  if (!names.includes(name)) {
    await wrangler.run("r2", "bucket", "create", name).catch((error: unknown) => {
      // The listing has one page only.
      if (!messageOf(error).includes("already exists")) throw error;
    });
  }
  const scratch = join(wrangler.folder, "object");
  return {
    get: (key) =>
      wrangler.run("r2", "object", "get", `${name}/${key}`, "--file", scratch, "--remote").then(
        () => readFile(scratch),
        (error: unknown) => (messageOf(error).includes("key does not exist") ? undefined : Promise.reject(error)),
      ),
    async put(key, content) {
      if (!("path" in content)) await writeFile(scratch, content);
      await wrangler.run(
        "r2",
        "object",
        "put",
        `${name}/${key}`,
        "--file",
        "path" in content ? content.path : scratch,
        "--remote",
      );
    },
  };
}

/** Creates the namespace if the account lacks it, and returns its id. */
export async function provideNamespace(wrangler: Wrangler, title: string): Promise<string> {
  const find = async (): Promise<string | undefined> => {
    const namespaces = await wrangler.list<{ id: string; title: string }>("kv", "namespace", "list");
    return namespaces.find((namespace) => namespace.title === title)?.id;
  };
  const existing = await find();
  if (existing) return existing;
  await wrangler.run("kv", "namespace", "create", title);
  const created = await find();
  if (!created) throw new Error(`the KV namespace ${title} was created, but is not listed. Run this again`);
  return created;
}

export function remotePointer(wrangler: Wrangler, namespaceId: string): Pointer {
  const namespace = ["--namespace-id", namespaceId, "--remote"];
  return {
    async get() {
      // `get` fails alike for a missing key and for a refused request, and only the first means an empty store.
      const keys = await wrangler.list<{ name: string }>("kv", "key", "list", "--prefix", POINTER_KEY, ...namespace);
      if (!keys.some(({ name }) => name === POINTER_KEY)) return undefined;
      return (await wrangler.run("kv", "key", "get", POINTER_KEY, "--text", ...namespace)).trim().split("\n").at(-1);
    },
    async set(id) {
      // As an argument, an id of digits alone would be read as a number.
      const path = join(wrangler.folder, "pointer");
      await writeFile(path, id);
      await wrangler.run("kv", "key", "put", POINTER_KEY, "--path", path, ...namespace);
    },
  };
}
