import { type FoldMeasure, type FoldTask, measureFold } from "../../shared/evaluation/measure.ts";
import { scoringBytes } from "../../shared/evaluation/scoring.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";
import { loadKernels } from "../kernels.ts";

let kernels: WebAssembly.Module | undefined;

export default async function runFold(task: FoldTask): Promise<FoldMeasure[]> {
  kernels ??= await loadKernels();
  const { mirnas, diseases } = task.network;
  const bytes = scoringBytes({ mirnas: mirnas.length, diseases: diseases.length }, task.parameters);
  return measureFold(task, new Workspace(kernels, bytes));
}
