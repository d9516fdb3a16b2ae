import type { Command } from "commander";
import { wholeNumber } from "./arguments.ts";

/** Adds the options that `loadDataset` takes. */
export function withDatasetOptions(command: Command, untilPmid = "use only rows published up to this PMID"): Command {
  return command
    .option("--dataset <name|manifest>", "starter (the default), hmdd (downloads it) or the path of a JSON manifest")
    .option("--associations <files...>", "your own pairs: added to --dataset, or used alone without it")
    .option("--until-pmid <pmid>", untilPmid, wholeNumber(1));
}
