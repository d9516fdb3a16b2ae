import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../infra/package-path.ts";
import { run, temporaryFolder } from "../support/cli.ts";

// These use the last commit, as a user would get it, and npm's settings from outside this run.
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(package|lifecycle|config_(local_prefix|allow_scripts))/.test(name))
    .map((name) => [name, undefined]),
);
env.PATH = process.env.PATH.split(":")
  .filter((folder) => !folder.startsWith(packagePath()))
  .join(":");

async function must(cwd, command, ...args) {
  const { status, stdout, stderr } = await run(command, args, { cwd, env });
  expect(status, `${command} ${args.join(" ")}: ${stderr}`).toBe(0);
  return stdout;
}

async function expectToServe(cwd, command, ...args) {
  const server = spawn(command, [...args, "--port", "0"], {
    cwd,
    env: { ...process.env, ...env },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => process.kill(-server.pid));
  let url;
  for await (const line of createInterface({ input: server.stdout })) {
    url = /^Try (.*)/.exec(line)?.[1];
    if (url) break;
  }
  expect((await (await fetch(url)).json()).results).toHaveLength(20);
  for (const path of ["/", "/widget.js", "/docs", "/health"])
    expect((await fetch(new URL(path, url))).status).toBe(200);
}

async function expectToWorkFrom(specifier) {
  const project = temporaryFolder();
  writeFileSync(join(project, "package.json"), "{}");
  await must(project, "npm", "install", "--no-audit", "--no-fund", specifier);
  const mirlink = join(project, "node_modules/.bin/mirlink");
  await must(project, mirlink, "build");
  expect(JSON.parse(await must(project, mirlink, "rank", "lung cancer", "--format", "json")).results).toHaveLength(20);
  await must(
    project,
    mirlink,
    "evaluate",
    "--methods",
    "midp",
    "--protocol",
    "cross-validation",
    "--html",
    "report.html",
  );
  await must(project, mirlink, "deploy", "--dry-run");
  await expectToServe(project, mirlink, "serve");
}

test("in a fresh clone, npm start alone installs, builds and serves", async () => {
  const clone = temporaryFolder();
  await must(clone, "git", "clone", packagePath(), ".");
  await expectToServe(clone, "npm", "start", "--");
  expect(await must(clone, "git", "status", "--porcelain")).toBe("");
});

test("the package works from npm pack", async () => {
  const fresh = temporaryFolder();
  await must(fresh, "git", "clone", packagePath(), ".");
  await expectToWorkFrom(join(fresh, (await must(fresh, "npm", "pack", "--silent")).trim()));
});

test("the package works from a git URL", async () => {
  await expectToWorkFrom(`git+${pathToFileURL(packagePath())}`);
});
