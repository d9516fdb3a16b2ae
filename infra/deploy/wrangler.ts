import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { configPathOf, importWrangler, QUIET_WRANGLER, type WorkerName } from "../workers.ts";

const BINARY = join(dirname(createRequire(import.meta.url).resolve("wrangler/package.json")), "bin/wrangler.js");

/** What wrangler said after its error mark, without its closing pointers to logs and bug reports. */
function causeIn(output: string): string {
  const text = stripVTControlCharacters(output);
  return text
    .slice(text.indexOf("[ERROR]") + 1)
    .replace(/^ERROR\]/, "")
    .split(/🪵|If you think this is a bug/)[0]
    .trim();
}

/** Wrangler's command line, run in a folder of its own so that it sees no other project's settings. */
export class Wrangler {
  private constructor(readonly folder: string) {}

  static async use<T>(work: (wrangler: Wrangler) => Promise<T>): Promise<T> {
    const folder = await mkdtemp(join(tmpdir(), "mirlink-deploy-"));
    try {
      return await work(new Wrangler(folder));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Returns its standard output. */
  async run(...args: string[]): Promise<string> {
    // Its answers are read from its log, so that must be at the usual level.
    const env = { ...process.env, ...QUIET_WRANGLER, WRANGLER_LOG: "log", FORCE_COLOR: "0" };
    try {
      const { stdout } = await promisify(execFile)(process.execPath, [BINARY, ...args], { cwd: this.folder, env });
      return stdout;
    } catch (error) {
      const { stderr, message } = error as Error & { stderr?: string };
      throw new Error(`wrangler ${args.slice(0, 3).join(" ")} failed: ${causeIn(stderr || message)}`);
    }
  }

  /** Notices, such as one about a proxy, may come before the list. */
  async list<Item>(...args: string[]): Promise<Item[]> {
    const output = await this.run(...args);
    return JSON.parse(output.slice(output.search(/^\[/m)));
  }

  /** Writes a copy of the worker's configuration with the account's namespace in it, and returns its path. */
  async configure(worker: WorkerName, namespaceId: string): Promise<string> {
    const original = configPathOf(worker);
    const { rawConfig } = (await importWrangler()).experimental_readRawConfig({ config: original });
    const { main = "", assets, kv_namespaces: namespaces } = rawConfig;
    const located = (path = ""): string => resolve(dirname(original), path);
    const config = {
      ...rawConfig,
      main: located(main),
      assets: assets && { ...assets, directory: located(assets.directory) },
      kv_namespaces: namespaces?.map((namespace: object) => ({ ...namespace, id: namespaceId })),
    };
    const path = join(this.folder, `${worker}.json`);
    await writeFile(path, JSON.stringify(config));
    return path;
  }
}
