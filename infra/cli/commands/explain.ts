import { Command } from "commander";
import type { Explanation } from "../../../shared/api/explanation.ts";
import { ask } from "../api.ts";
import { releaseOption } from "../arguments.ts";
import { formatOption, type OutputFormat, output } from "../output.ts";
import { notice } from "../progress.ts";
import { explanationText } from "../text/explanation.ts";
import { cautionsOf } from "../text/ranking.ts";

export function explainCommand(): Command {
  return new Command("explain")
    .description("say why a miRNA ranks where it does for a disease")
    .argument("<disease>", "any name or MeSH id")
    .argument("<mirna>", "any name or accession")
    .addOption(releaseOption())
    .addOption(formatOption(["table", "json"]))
    .addHelpText("after", '\nExample:\n  mirlink explain "lung cancer" miR-122')
    .action(async (disease: string, mirna: string, _, command: Command) => {
      const { store, release, format } = command.optsWithGlobals<{
        store: string;
        release?: string;
        format: OutputFormat;
      }>();
      const answer = await ask<Explanation>(store, ["diseases", disease, "mirnas", mirna], { release });
      cautionsOf({ ...answer, seeds: undefined }).forEach(notice);
      output(answer, format, { text: explanationText });
    });
}
