import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import asc from "assemblyscript/asc";
import { packagePath } from "../package-path.ts";

const OPTIONS = ["-O3", "--enable", "simd", "--runtime", "stub", "--importMemory", "--noExportMemory", "--noAssert"];

/** Compiles `shared/linalg/assembly` to a Wasm file. */
export async function compileKernels(outFile: string): Promise<void> {
  await mkdir(dirname(outFile), { recursive: true });
  const { error, stderr } = await asc.main(
    ["index.ts", "--baseDir", packagePath("shared/linalg/assembly"), "--outFile", "kernels.wasm", ...OPTIONS],
    { writeFile: (_, contents) => writeFile(outFile, contents) },
  );
  if (error) throw new Error(`The kernels did not compile: ${error.message}\n${stderr.toString()}`);
}
