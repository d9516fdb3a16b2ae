import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../infra/package-path.ts";
import { buildInto, CLI, run, temporaryFolder } from "../support/cli.ts";
import { startStack } from "../support/stack.ts";
import { readersFolder } from "./docs-files.ts";
import { fakeCloudflare } from "./fake-cloudflare.ts";

const PAGES = [
  "README.md",
  ...readdirSync(packagePath("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const TOKEN = "token";

// Debian's python3 is the one that has Debian's pandas.
const INTERPRETERS = {
  sh: ["bash", "-euo", "pipefail"],
  r: ["Rscript"],
  python: [process.env.MIRLINK_PYTHON ?? "/usr/bin/python3"],
};

// A server is stopped once it has said where it is, and a download that was not put in place fails instead of leaving.
const MIRLINK = `#!/bin/bash
offline='data:text/javascript,const f=fetch;globalThis.fetch=(u,o)=>String(u).includes("127.0.0.1")?f(u,o):Promise.reject(new Error("offline"))'
[ "$1" = serve ] || exec "${process.execPath}" --import "$offline" "${CLI}" "$@"
coproc { exec "${process.execPath}" --import "$offline" "${CLI}" "$@" --port 0; }
trap "kill $COPROC_PID" EXIT
grep -m 1 "^Try " <&"\${COPROC[0]}"
`;

// The scripts themselves are run by the installation tests and by CI, so here they need only exist.
const NPM = `#!/bin/bash
[ "$1" = install ] || [ "$1" = pack ] && exit
[ "$1" = run ] && shift
[ "$1" = -s ] && shift
[ "$1" = mirlink ] && shift 2 && exec mirlink "$@"
grep -q "^    \\"$1\\": " "${packagePath("package.json")}"
`;

const bin = temporaryFolder();
const served = temporaryFolder();
let stack;
let release;

beforeAll(async () => {
  writeFileSync(join(bin, "mirlink"), MIRLINK, { mode: 0o755 });
  writeFileSync(join(bin, "npm"), NPM, { mode: 0o755 });
  release = (await buildInto(served)).id;
  stack = await startStack(served, { adminToken: TOKEN });
});
afterAll(() => stack?.stop());

const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const textOf = (page) => readFileSync(packagePath(page), "utf8");
const blocksOf = (page) => [...textOf(page).matchAll(/^```(sh|r|python)\n([\s\S]*?)^```/gm)];

test.each(PAGES.filter((page) => blocksOf(page).length > 0))("the commands of %s run", async (page) => {
  const cloudflare = await fakeCloudflare();
  onTestFinished(cloudflare.stop);
  const cwd = await readersFolder(served);
  const env = {
    ...cloudflare.env,
    PATH: `${bin}:${process.env.PATH}`,
    MIRLINK_ADMIN_TOKEN: TOKEN,
    RELEASE: release,
    MIRLINK_REFERENCE: cwd,
  };
  for (const [, language, code] of blocksOf(page)) {
    writeFileSync(join(cwd, "block"), code.replaceAll("http://127.0.0.1:8787", stack.url));
    const [command, ...args] = INTERPRETERS[language];
    const { status, stderr } = await run(command, [...args, "block"], { cwd, env });
    expect(status, `${code}\n${stderr}`).toBe(0);
  }
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(packagePath(page)), file) : packagePath(page);
    return !existsSync(path) || (anchor && !anchorsOf(readFileSync(path, "utf8")).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
