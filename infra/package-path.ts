import { join } from "node:path";
import { fileURLToPath } from "node:url";

// The CLI's bundles are in dist/cli, one level deeper than this file.
const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(here, import.meta.url.endsWith(".ts") ? ".." : "../..");

/** A path inside the checkout or the installed package, wherever the command was started. */
export function packagePath(...path: string[]): string {
  return join(root, ...path);
}
