import { existsSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_TOPS } from "../../../shared/evaluation/evaluate.ts";
import { PROTOCOL_NAMES } from "../../../shared/evaluation/protocols.ts";
import { RANKER_NAMES } from "../../../shared/evaluation/scoring.ts";
import { htmlReport } from "../../evaluate/html.ts";
import { type EvaluationChoice, runEvaluation } from "../../evaluate/run.ts";
import { addSweep, PARAMETER_NAMES } from "../../evaluate/sweep.ts";
import { wholeNumber } from "../arguments.ts";
import { withDatasetOptions } from "../dataset-options.ts";
import { output } from "../output.ts";
import { notice, withProgress } from "../progress.ts";
import { textReport } from "../text/evaluation.ts";

interface Options extends EvaluationChoice {
  format: "table" | "json";
  html?: string;
}

const HELP = `
Protocols:
  cross-validation   each disease's pairs in five folds; the default
  held-out-diseases  a fifth of the diseases lose all their pairs, five times over
  backtest           train on papers up to a PMID, and find the pairs first reported later;
                     the default with --until-pmid. Without it, the newest 35% of rows are held out

Parameters: ${PARAMETER_NAMES.join(", ")}

Examples:
  mirlink evaluate --associations my-pairs.csv
  mirlink evaluate --dataset hmdd --until-pmid 27000000 --html report.html
  mirlink evaluate --protocol held-out-diseases --methods midpe,merged --format json
  mirlink evaluate --methods midp --sweep rQ=0.2,0.4,0.6 --sweep rU=0.1,0.2`;

/** A parser for an option that takes items separated by commas or spaces, and may be repeated. */
const listOf =
  <T>(parse: (item: string) => T) =>
  (text: string, earlier: T[] = []): T[] => [
    ...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))]),
  ];

const oneOf =
  <T extends string>(names: readonly T[]) =>
  (text: string): T => {
    const name = names.find((each) => each === text.toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`The choices are ${names.join(", ")}.`);
  };

/** Checked at once, so that minutes of work do not end in a file that cannot be written. */
function newFile(path: string): string {
  const isFolder = (folder: string): boolean => existsSync(folder) && statSync(folder).isDirectory();
  if (isFolder(path) || !isFolder(dirname(path)))
    throw new InvalidArgumentError("It must be a file in a folder that exists.");
  return path;
}

export function evaluateCommand(): Command {
  const command = new Command("evaluate").description("measure how well each method finds pairs that it was not shown");
  return withDatasetOptions(command, "the backtest's cut; other protocols use only rows up to it")
    .option("--protocol <names...>", `any of ${PROTOCOL_NAMES.join(", ")}`, listOf(oneOf(PROTOCOL_NAMES)))
    .option("--methods <names...>", `any of ${RANKER_NAMES.join(", ")} (default: all)`, listOf(oneOf(RANKER_NAMES)))
    .option("--sweep <name=values>", "try each of a parameter's values; repeat it for a grid", addSweep)
    .option("--top <k...>", `the k of precision and recall (default: ${DEFAULT_TOPS})`, listOf(wholeNumber(1)))
    .addOption(new Option("--format <format>", "what to print").choices(["table", "json"]).default("table"))
    .option("--html <file>", "also write a report with plots, as one file", newFile)
    .option("--threads <count>", "how many folds to run at once", wholeNumber(1, 256), availableParallelism())
    .addHelpText("after", HELP)
    .action(async () => {
      const { format, html, ...choice } = command.optsWithGlobals<Options>();
      const report = await withProgress((progress) => runEvaluation(choice, progress));
      output(report, format, { text: textReport });
      if (!html) return;
      await writeFile(html, await htmlReport(report));
      notice(`Wrote ${html}`);
    });
}
