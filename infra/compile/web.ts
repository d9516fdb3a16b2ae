import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { packagePath } from "../package-path.ts";

const SOURCE = packagePath("services/web");

const BROWSER = {
  absWorkingDir: packagePath(),
  bundle: true,
  format: "esm",
  target: ["chrome123", "firefox124", "safari17.5"],
  minify: true,
  charset: "utf8",
  legalComments: "none",
  metafile: true,
  banner: { js: "/*! mirlink, MIT licence. The licences of bundled code are in licences.txt, beside widget.js. */" },
} satisfies BuildOptions;

/** The widget is one file, so its style sheet becomes a string. */
const styleSheetAsText: Plugin = {
  name: "style-sheet-as-text",
  setup(bundler): void {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...BROWSER, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** The licence and notice files of every package that the bundles took a file from. */
async function licences(inputs: string[]): Promise<string> {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const sections: string[] = [];
  for (const folder of [...folders].sort()) {
    const read = (file: string): Promise<string> => readFile(resolve(packagePath(), folder, file), "utf8");
    const { name, version, license } = JSON.parse(await read("package.json"));
    const files = (await readdir(resolve(packagePath(), folder))).filter((file) => /licen[cs]e|notice/i.test(file));
    const texts = await Promise.all(files.sort().map(read));
    sections.push([`===== ${name} ${version} (${license}) =====`, ...new Set(texts)].join("\n\n"));
  }
  return sections.join("\n\n");
}

/** Replaces `outDir` with the gateway's static assets: the widget, the explorer and the API's reference page. */
export async function compileWeb(outDir: string): Promise<void> {
  const outdir = resolve(outDir);
  await rm(outdir, { recursive: true, force: true });
  await cp(join(SOURCE, "public"), outdir, { recursive: true });
  const bundles = await Promise.all([
    build({
      ...BROWSER,
      entryPoints: { widget: join(SOURCE, "widget/main.ts") },
      outdir,
      plugins: [styleSheetAsText],
    }),
    build({
      ...BROWSER,
      entryPoints: { explorer: join(SOURCE, "explorer/main.tsx"), docs: join(SOURCE, "docs/main.ts") },
      outdir,
      splitting: true,
      chunkNames: "assets/[name]-[hash]",
      assetNames: "assets/[name]-[hash]",
      loader: { ".woff2": "file" },
    }),
  ]);
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  await writeFile(join(outdir, "licences.txt"), await licences(inputs));
}
