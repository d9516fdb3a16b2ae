// Brings a checkout up to date: dependencies first, then dist/. It is plain JavaScript, since it runs before either.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const STAMP = "dist/.compiled";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

/** Standard output is kept for the command that follows. */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => existsSync(`node_modules/${name}`));
}

function fingerprint() {
  const sources = ["shared", "services", "infra"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => !/\.test\.ts$|\.wrangler/.test(path) && statSync(path).isFile());
  const hash = createHash("sha256");
  for (const path of ["package.json", ...sources.sort()]) hash.update(path).update(readFileSync(path));
  return hash.digest("hex");
}

// The installation runs this script again, as `prepare`. It would also inherit the settings of an npm that is running.
if (!isInstalled() && !process.env.MIRLINK_INSTALLING) {
  process.env.MIRLINK_INSTALLING = "1";
  run("npm ci --include=dev --global=false --location=project --prefix=. --dry-run=false --no-audit --no-fund");
}

const wanted = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  run(`"${process.execPath}" --import tsx infra/compile/main.ts`);
  writeFileSync(STAMP, wanted);
}
