import { Command } from "commander";
import type { Reading, Resolved } from "../../../shared/api/names.ts";
import { InputError } from "../../../shared/errors.ts";
import { beginsLikeMirna } from "../../../shared/names/kind.ts";
import { tableOf } from "../../../shared/tables/delimited.ts";
import { resolvedTable } from "../../../shared/tables/names.ts";
import { ask } from "../api.ts";
import { releaseOption } from "../arguments.ts";
import { namesIn, readListFile } from "../lists.ts";
import { aligned, formatOption, type OutputFormat, output } from "../output.ts";

interface ResolveFlags {
  store: string;
  format: OutputFormat;
  release?: string;
  mirnas?: string[];
  diseases?: string[];
  list?: string;
}

function resolvedText({ mirnas = [], diseases = [] }: Resolved): string {
  const table = tableOf<Reading>([...mirnas, ...diseases], {
    input: (row) => row.input,
    status: (row) => row.status,
    id: (row) => row.id,
    name: (row) => (row.name === row.id ? undefined : row.name),
    via: (row) => row.via,
    pairs: (row) => row.pairs,
    perhaps: (row) => (row.candidates ?? row.suggestions)?.map(({ name }) => name).join("; "),
  });
  return aligned(table);
}

async function resolve(names: string[], { store, format, release, list, ...given }: ResolveFlags): Promise<void> {
  const listed = list === undefined ? [] : namesIn(await readListFile(list));
  const mirnas = [...names.filter(beginsLikeMirna), ...(given.mirnas ?? []), ...listed];
  const diseases = [...names.filter((name) => !beginsLikeMirna(name)), ...(given.diseases ?? [])];
  if (mirnas.length + diseases.length === 0) throw new InputError("give at least one name");
  const body = { ...(mirnas.length > 0 && { mirnas }), ...(diseases.length > 0 && { diseases }) };
  output(await ask<Resolved>(store, ["resolve"], { release }, body), format, {
    table: resolvedTable,
    text: resolvedText,
  });
}

export function resolveCommand(): Command {
  return new Command("resolve")
    .description("show how names are read")
    .argument("[names...]", "miRNAs and diseases, told apart by their form")
    .option("--mirnas <names...>", "names to read as miRNAs")
    .option("--diseases <names...>", "names to read as diseases")
    .option("--list <file>", "a list or table of miRNAs; - reads standard input")
    .addOption(releaseOption())
    .addOption(formatOption())
    .addHelpText("after", '\nExample:\n  mirlink resolve miR-21-5p miR-34 "lung cancer"')
    .action((names: string[], _, command: Command) => resolve(names, command.optsWithGlobals()));
}
