import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { deployableDataset, uploadDataset } from "../../infra/deploy/upload.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { apiAt } from "./api.ts";
import { startStack } from "./stack.ts";

const TOKEN = "test-token";

/** A stack with its admin routes open, and the ways to drive its builds. */
export async function startOperated(store, options) {
  const stack = await startStack(store, { adminToken: TOKEN, ...options });
  const api = await apiAt(stack.url);
  const admin = (method, path) => api.send(`/admin${path}`, { method, headers: { Authorization: `Bearer ${TOKEN}` } });
  const objects = await stack.miniflare.getR2Bucket("STORE");
  const latest = async () => (await admin("GET", "/builds/latest")).body;
  return {
    ...stack,
    api,
    admin,
    keys: async (prefix) => (await objects.list({ prefix })).objects.map(({ key }) => key),
    fire: async () => (await stack.miniflare.getWorker("mirlink-precompute")).scheduled(),
    /** The latest build, once it has ended. */
    async settled(timeout = 100_000) {
      await vi.waitFor(async () => expect((await latest()).status).not.toBe("running"), { timeout, interval: 100 });
      return latest();
    },
    /** Puts the dataset of a release that the CLI built where the cron looks, as `deploy` does. */
    deployDataset: async (folder, manifest) =>
      uploadDataset(await deployableDataset(new FolderStore(folder), manifest), stack.bucket),
    async expectSameBytes(folder, { id, objects }) {
      for (const { file } of [...objects, { file: "manifest.json" }]) {
        const key = `releases/${id}/${file}`;
        expect(Buffer.compare(await stack.bucket.get(key), readFileSync(join(folder, key))), key).toBe(0);
      }
    },
  };
}
