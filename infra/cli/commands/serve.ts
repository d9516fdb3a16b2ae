import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { InputError, messageOf } from "../../../shared/errors.ts";
import { deployableDataset, uploadDataset } from "../../deploy/upload.ts";
import { exampleDisease } from "../../local/example.ts";
import { mirrorOf } from "../../local/mirror.ts";
import type { Runtime, RuntimeOptions } from "../../local/runtime.ts";
import { currentRelease } from "../../store/current.ts";
import { FolderStore } from "../../store/folder.ts";
import { wholeNumber } from "../arguments.ts";
import { print } from "../output.ts";
import { notice } from "../progress.ts";
import { type BuildFlags, buildWithProgress, withBuildOptions } from "./build.ts";

const FOLLOW_INTERVAL_MS = 1000;
const ADMIN_TOKEN = process.env.MIRLINK_ADMIN_TOKEN;

interface ServeFlags extends BuildFlags {
  port: number;
  rateLimit?: boolean;
  log?: boolean;
}

async function listen({ port, rateLimit, log }: ServeFlags, fill: RuntimeOptions["fill"]): Promise<Runtime> {
  const { startRuntime } = await import("../../local/runtime.ts");
  const onOutput: RuntimeOptions["onOutput"] = (output) =>
    output.on("data", (chunk) => log && process.stderr.write(chunk));
  return startRuntime({ port, rateLimit, adminToken: ADMIN_TOKEN, fill, onOutput }).catch((error: unknown) => {
    throw /already in use/i.test(messageOf(error))
      ? new InputError(`port ${port} is in use. Choose another with --port`)
      : error;
  });
}

async function serve(flags: ServeFlags): Promise<void> {
  const store = new FolderStore(flags.store);
  const named = flags.dataset ?? flags.associations ?? flags.untilPmid;
  if (named !== undefined || !(await store.pointer.get())) await buildWithProgress(flags);
  const manifest = await currentRelease(store);
  const example = encodeURIComponent(await exampleDisease(store, manifest.id));
  const mirror = mirrorOf(store);
  const runtime = await listen(flags, async (storage) => {
    await mirror(storage);
    if (!ADMIN_TOKEN) return;
    await deployableDataset(store, manifest).then(
      (dataset) => uploadDataset(dataset, storage.bucket),
      (error: unknown) => notice(`/admin/builds has no dataset: ${messageOf(error)}.`),
    );
  });
  if (manifest.notice) notice(manifest.notice);
  print(`Serving release ${manifest.id} (${manifest.dataset}) at ${runtime.url}`);
  print(`Try ${runtime.url}/v1/diseases/${example}/mirnas`);
  // Miniflare ends the process, and workerd with it, on SIGINT and SIGTERM.
  for (;;) {
    await sleep(FOLLOW_INTERVAL_MS);
    await mirror(runtime).catch((error: unknown) => notice(`Cannot follow ${flags.store}: ${messageOf(error)}`));
  }
}

export function serveCommand(): Command {
  return withBuildOptions(new Command("serve").description("run the API, the explorer and the widget on 127.0.0.1"))
    .option("--port <port>", "the port; 0 picks a free one", wholeNumber(0, 65_535), 8787)
    .option("--rate-limit", "apply the deployed rate limits")
    .option("--log", "print the workers' logs to standard error")
    .addHelpText(
      "after",
      "\nIt builds first if the store is empty or a dataset is named, and follows later builds and rollbacks." +
        "\nSet MIRLINK_ADMIN_TOKEN to open the /admin routes.",
    )
    .action((_, command: Command) => serve(command.optsWithGlobals()));
}
