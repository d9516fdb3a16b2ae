import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { InputError, messageOf } from "../../../shared/errors.ts";
import type { Runtime } from "../../local/runtime.ts";
import { FolderStore } from "../../store/folder.ts";
import { wholeNumber } from "../arguments.ts";
import { print } from "../output.ts";
import { notice } from "../progress.ts";
import { type BuildFlags, buildWithProgress, withBuildOptions } from "./build.ts";

const FOLLOW_INTERVAL_MS = 1000;

interface ServeFlags extends BuildFlags {
  port: number;
  rateLimit?: boolean;
  log?: boolean;
}

async function listen({ port, rateLimit, log }: ServeFlags): Promise<Runtime> {
  const { startRuntime } = await import("../../local/runtime.ts");
  const adminToken = process.env.MIRLINK_ADMIN_TOKEN;
  return startRuntime({
    port,
    rateLimit,
    adminToken,
    onOutput: (output) => (log ? output.pipe(process.stderr) : output.resume()),
  }).catch((error: unknown) => {
    throw /already in use/i.test(messageOf(error))
      ? new InputError(`port ${port} is in use. Choose another with --port`)
      : error;
  });
}

async function serve(flags: ServeFlags): Promise<void> {
  const { mirrorOf } = await import("../../local/mirror.ts");
  const { deployableDataset, uploadDataset } = await import("../../deploy/upload.ts");
  const { currentRelease } = await import("../../store/current.ts");
  const { exampleDisease } = await import("../../local/example.ts");
  const store = new FolderStore(flags.store);
  const named = flags.dataset ?? flags.associations ?? flags.untilPmid;
  if (named !== undefined || !(await store.pointer.get())) await buildWithProgress(flags);
  const manifest = await currentRelease(store);
  const runtime = await listen(flags);
  const mirror = mirrorOf(store, runtime);
  await mirror();
  if (process.env.MIRLINK_ADMIN_TOKEN) {
    await deployableDataset(store, manifest).then(
      (dataset) => uploadDataset(dataset, runtime.bucket),
      (error: unknown) => notice(`/admin/builds has no dataset: ${messageOf(error)}.`),
    );
  }
  if (manifest.notice) notice(manifest.notice);
  print(`Serving release ${manifest.id} (${manifest.dataset}) at ${runtime.url}`);
  print(`Try ${runtime.url}/v1/diseases/${encodeURIComponent(await exampleDisease(store, manifest.id))}/mirnas`);
  // Miniflare ends the process, and workerd with it, on SIGINT and SIGTERM.
  for (;;) {
    await sleep(FOLLOW_INTERVAL_MS);
    await mirror().catch((error: unknown) => notice(`Cannot follow ${flags.store}: ${messageOf(error)}`));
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
