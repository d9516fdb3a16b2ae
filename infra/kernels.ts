import { readFile } from "node:fs/promises";
import { packagePath } from "./package-path.ts";

export async function loadKernels(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(packagePath("dist/kernels.wasm")));
}
