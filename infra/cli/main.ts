#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../../package.json";
import { DEFAULT_STORE } from "../store/folder.ts";
import { buildCommand } from "./commands/build.ts";
import { deployCommand } from "./commands/deploy.ts";
import { evaluateCommand } from "./commands/evaluate.ts";
import { explainCommand } from "./commands/explain.ts";
import { exportCommand } from "./commands/export.ts";
import { rankCommand } from "./commands/rank.ts";
import { releasesCommand } from "./commands/releases.ts";
import { resolveCommand } from "./commands/resolve.ts";
import { serveCommand } from "./commands/serve.ts";
import { fail } from "./failure.ts";
import { notice } from "./progress.ts";

const program = new Command("mirlink")
  .description("Rank the microRNAs most likely to be linked to a disease.")
  .version(version)
  .option("--store <dir>", "the folder that holds releases and downloads", DEFAULT_STORE)
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (message) => notice(message.trim().replaceAll("\n", " ")) })
  .addHelpText("after", '\nTo try it:\n  mirlink build\n  mirlink rank "lung cancer"');

function inherit(command: Command, parent: Command): void {
  command.copyInheritedSettings(parent);
  for (const child of command.commands) inherit(child, command);
}

const commands = [
  buildCommand,
  serveCommand,
  rankCommand,
  explainCommand,
  resolveCommand,
  exportCommand,
  evaluateCommand,
  releasesCommand,
  deployCommand,
];
for (const create of commands) program.addCommand(create());
for (const command of program.commands) inherit(command, program);

// A reader such as `head` may have seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit(0) : fail(error)));
process.on("uncaughtException", fail);

await program.parseAsync().catch(fail);
