import { execFile } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../infra/package-path.ts";

export const CLI = packagePath("dist/cli/main.js");

/** Inside the folder that `scratch.ts` removes after the run. */
export const temporaryFolder = () => mkdtempSync(join(process.env.MIRLINK_TEST_SCRATCH ?? tmpdir(), "mirlink-"));

export function run(command, args, { input, env, ...options } = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 2 ** 29, env: { ...process.env, ...env }, ...options };
    const child = execFile(command, args, settings, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

/** The compiled CLI, as users run it. */
export const mirlink = (args, options) => run(process.execPath, [CLI, ...args], options);

/** Standard output of a command that has to succeed. */
export async function succeed(args, options) {
  const { status, stdout, stderr } = await mirlink(args, options);
  if (status !== 0) throw new Error(`mirlink ${args.join(" ")} ended with ${status}: ${stderr}`);
  return stdout;
}

/** Builds into a store, and returns the manifest. */
export const buildInto = async (store, ...args) =>
  JSON.parse(await succeed(["build", "--store", store, "--format", "json", ...args]));
