import { Command } from "commander";
import type { Explanation } from "../../../shared/api/explanation.ts";
import { InputError } from "../../../shared/errors.ts";
import { beginsLikeMirna } from "../../../shared/names/kind.ts";
import { ask } from "../api.ts";
import { releaseOption } from "../arguments.ts";
import { formatOption, type OutputFormat, output } from "../output.ts";
import { notice } from "../progress.ts";
import { explanationText } from "../text/explanation.ts";
import { cautionsOf } from "../text/ranking.ts";

export function explainCommand(): Command {
  return new Command("explain")
    .description("say why a miRNA ranks where it does for a disease")
    .usage("[options] <disease> <mirna>")
    .argument("<names...>", "a disease's name or MeSH id, then a miRNA's name or accession")
    .addOption(releaseOption())
    .addOption(formatOption(["table", "json"]))
    .addHelpText("after", '\nExample:\n  mirlink explain "lung cancer" miR-122')
    .action(async (names: string[], _, command: Command) => {
      const [disease, mirna] = [names.slice(0, -1).join(" "), names[names.length - 1]];
      if (names.length < 2 || (beginsLikeMirna(names[0]) && !beginsLikeMirna(mirna))) {
        throw new InputError("name a disease and then a miRNA");
      }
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
