import { writeFile } from "node:fs/promises";
import { Command } from "commander";
import type { NameReport } from "../../../shared/corpus/report.ts";
import { InputError } from "../../../shared/errors.ts";
import { releaseKey } from "../../../shared/release/layout.ts";
import { readRecord } from "../../../shared/release/record.ts";
import { formatTable } from "../../../shared/tables/delimited.ts";
import type { BuildOptions, BuildResult } from "../../pipeline/build.ts";
import { FolderStore } from "../../store/folder.ts";
import { wholeNumber } from "../arguments.ts";
import { withDatasetOptions } from "../dataset-options.ts";
import { formatOption, type OutputFormat, output } from "../output.ts";
import { notice, withProgress } from "../progress.ts";
import { releaseText } from "../text/release.ts";

export type BuildFlags = Omit<BuildOptions, "progress" | "notice">;

export function withBuildOptions(command: Command): Command {
  return withDatasetOptions(command)
    .option("--refresh", "download the dataset's URLs again")
    .option("--allow-fall", "publish even if these files now give far less than the current release has")
    .option("--threads <n>", "how many cores to use (default: all)", wholeNumber(1, 256));
}

export async function buildWithProgress(flags: BuildFlags): Promise<BuildResult> {
  const { buildRelease } = await import("../../pipeline/build.ts");
  const { SharpFallError } = await import("../../../shared/pipeline/publish.ts");
  return withProgress((progress) => buildRelease({ ...flags, progress, notice })).catch((error: unknown) => {
    throw error instanceof SharpFallError
      ? new InputError(`${error.message}. If that is intended, add --allow-fall`)
      : error;
  });
}

async function writeReport(folder: string, id: string, path: string): Promise<void> {
  const { nameTable } = await import("../../../shared/corpus/report.ts");
  const report = await readRecord<NameReport>(new FolderStore(folder), releaseKey(id, "nameReport"));
  await writeFile(path, formatTable(nameTable(report), /\.csv$/i.test(path) ? "csv" : "tsv"));
}

export function buildCommand(): Command {
  return withBuildOptions(new Command("build").description("build a release and make it current"))
    .option("--report <file>", "write how every name was read, as TSV (or CSV, for a .csv file)")
    .addOption(formatOption(["table", "json"]))
    .addHelpText(
      "after",
      "\nExamples:\n  mirlink build\n  mirlink build --dataset hmdd --report names.tsv\n" +
        "  mirlink build --dataset hmdd --associations my-pairs.xlsx",
    )
    .action(async (_, command: Command) => {
      const flags = command.optsWithGlobals<BuildFlags & { report?: string; format: OutputFormat }>();
      const { manifest, built } = await buildWithProgress(flags);
      if (flags.report) await writeReport(flags.store, manifest.id, flags.report);
      output(manifest, flags.format, { text: releaseText });
      notice(`Release ${manifest.id} ${built ? "is built and" : "was already built, and is"} current.`);
    });
}
