import { pipeline } from "node:stream/promises";
import { Command, Option } from "commander";
import { RANKING_METHODS } from "../../../shared/api/ranking.ts";
import type { Manifest } from "../../../shared/manifest/schema.ts";
import { ask, request } from "../api.ts";
import { releaseOption } from "../arguments.ts";
import { notice } from "../progress.ts";

export function exportCommand(): Command {
  return new Command("export")
    .description("write every pair as TSV: mirna, disease_id, disease, score, known")
    .addOption(new Option("--method <method>", "whose scores").choices(RANKING_METHODS).default("merged"))
    .addOption(releaseOption())
    .addHelpText("after", "\nExample:\n  mirlink export --method spm > spm.tsv")
    .action(async (_, command: Command) => {
      const {
        store,
        release = "current",
        method,
      } = command.optsWithGlobals<{ store: string; release?: string; method: string }>();
      const manifest = await ask<Manifest>(store, ["releases", release], {});
      if (manifest.notice) notice(manifest.notice);
      const { body } = await request(store, ["releases", manifest.id, "scores.tsv"], { method });
      await pipeline(body ?? [], process.stdout, { end: false });
    });
}
