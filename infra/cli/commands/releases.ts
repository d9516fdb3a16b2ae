import { Command } from "commander";
import type { ReleaseList } from "../../../shared/api/release.ts";
import { InputError } from "../../../shared/errors.ts";
import type { Manifest } from "../../../shared/manifest/schema.ts";
import { releaseTable } from "../../../shared/tables/names.ts";
import { FolderStore } from "../../store/folder.ts";
import { ask } from "../api.ts";
import { aligned, formatOption, type OutputFormat, output, print } from "../output.ts";
import { releaseText } from "../text/release.ts";

interface ReleasesFlags {
  store: string;
  format: OutputFormat;
}

async function list({ store, format }: ReleasesFlags): Promise<void> {
  const text = (releases: ReleaseList): string =>
    releases.results.length > 0 ? aligned(releaseTable(releases)) : `There is no release in ${store}.`;
  output(await ask<ReleaseList>(store, ["releases"], {}), format, { table: releaseTable, text });
}

async function show(id: string, { store, format }: ReleasesFlags): Promise<void> {
  const text = (manifest: Manifest): string =>
    `${releaseText(manifest)}\n\nMethods: ${manifest.methods}\n\nCite as: ${manifest.citation}`;
  output(await ask<Manifest>(store, ["releases", id], {}), format, { text });
}

async function activate(id: string, { store: folder }: ReleasesFlags): Promise<void> {
  const { activateRelease } = await import("../../../shared/pipeline/publish.ts");
  const store = new FolderStore(folder);
  const manifest = await activateRelease(store, store.pointer, id);
  if (!manifest) throw new InputError(`there is no release ${JSON.stringify(id)} in ${folder}. See: mirlink releases`);
  print(`Release ${id} (${manifest.dataset}) is current.`);
}

export function releasesCommand(): Command {
  const releases = new Command("releases")
    .description("list the store's releases, show one, or roll back")
    .addOption(formatOption())
    .action((_, command: Command) => list(command.optsWithGlobals()));
  releases
    .command("show")
    .description("a release's sources, counts, accuracy and citation")
    .argument("[id]", "the release", "current")
    .action((id: string, _, command: Command) => show(id, command.optsWithGlobals()));
  releases
    .command("activate")
    .description("check a release and make it current")
    .argument("<id>", "the release")
    .action((id: string, _, command: Command) => activate(id, command.optsWithGlobals()));
  return releases;
}
