import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packagePath } from "../../infra/package-path.ts";
import { temporaryFolder } from "../support/cli.ts";
import { storageServers } from "./storage-server.ts";

const WORKERD = createRequire(createRequire(import.meta.url).resolve("miniflare"))("workerd").default;

/**
 * One worker's bundle in a workerd of its own, so that the process's memory is that isolate's. `peers` maps service
 * bindings to URLs, and `entry` is a module to put in front of the bundle.
 */
export async function loneWorker(
  worker,
  store,
  { peers = {}, entry = 'export { default } from "./worker.js";', v8Flags },
) {
  const folder = temporaryFolder();
  cpSync(packagePath("dist/workers", worker), folder, { recursive: true });
  const files = ["entry.js", ...readdirSync(folder)];
  writeFileSync(join(folder, "entry.js"), entry);
  const storage = await storageServers(store);
  const outside = [...Object.entries(storage).map(([name, { url }]) => [name, url]), ...Object.entries(peers)];
  const config = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      v8Flags = ${JSON.stringify(v8Flags)},
      sockets = [(name = "entry", address = "127.0.0.1:0", http = (), service = "worker")],
      services = [
        ${outside.map(([name, url]) => `(name = "${name}", external = (address = "${new URL(url).host}", http = ())),`).join("\n")}
        (name = "worker", worker = (
          compatibilityDate = "2026-04-26",
          compatibilityFlags = ["nodejs_compat"],
          modules = [${files.map((file) => `(name = "${file}", ${file.endsWith(".wasm") ? "wasm" : "esModule"} = embed "${file}")`)}],
          cacheApiOutbound = "cache",
          bindings = [
            ${Object.keys(peers)
              .map((name) => `(name = "${name}", service = "${name}"),`)
              .join("\n")}
            (name = "STORE", r2Bucket = "bucket"), (name = "POINTER", kvNamespace = "namespace"), (name = "VERSION", json = "{}")
          ]
        ))
      ]
    );`;
  writeFileSync(join(folder, "config.capnp"), config);
  const child = spawn(WORKERD, ["serve", join(folder, "config.capnp"), "--control-fd=3"], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  const logs = [];
  createInterface({ input: child.stdout }).on("line", (text) => logs.push(text));
  const [listening] = await once(createInterface({ input: child.stdio[3] }), "line");
  return {
    url: `http://127.0.0.1:${JSON.parse(listening).port}`,
    pid: child.pid,
    logs,
    stop() {
      child.kill("SIGKILL");
      for (const server of Object.values(storage)) server.stop();
    },
  };
}
