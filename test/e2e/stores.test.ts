import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packagePath } from "../../infra/package-path.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { MemoryStore } from "../../shared/store/memory.ts";
import { temporaryFolder } from "../support/cli.ts";
import { CASES } from "./store-cases.ts";

let miniflare;

beforeAll(async () => {
  const contents = `
    import { R2Store } from "./services/platform/cloudflare.ts";
    import { CASES } from "./test/e2e/store-cases.ts";
    export default { fetch: async (request, env) => Response.json(await CASES[await request.text()].run(new R2Store(env.STORE))) };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: packagePath() },
    bundle: true,
    format: "esm",
    write: false,
  });
  miniflare = new Miniflare({
    cf: false,
    modules: true,
    script: outputFiles[0].text,
    compatibilityDate: "2026-04-26",
    r2Buckets: ["STORE"],
  });
});
afterAll(() => miniflare?.dispose());

describe.each([
  ["a memory store", (name) => CASES[name].run(new MemoryStore())],
  ["a folder", (name) => CASES[name].run(new FolderStore(temporaryFolder()))],
  ["R2", async (body) => (await miniflare.dispatchFetch("http://store/", { method: "POST", body })).json()],
])("%s", (_, run) => {
  test.each(Object.keys(CASES))("%s", async (name) => {
    expect(await run(name)).toEqual(CASES[name].expected);
  });
});
