import { CLI_ARENA_BYTES } from "../../shared/build/limits.ts";
import type { LocatedPlan } from "../../shared/build/planning.ts";
import { buildStages, runStep } from "../../shared/build/steps.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";
import { loadKernels } from "../kernels.ts";
import { FolderStore, streamFile } from "../store/folder.ts";

export interface StepTask {
  folder: string;
  located: LocatedPlan;
  stage: number;
  step: number;
}

const workspace = new Workspace(await loadKernels(), CLI_ARENA_BYTES);

export default function run({ folder, located, stage, step }: StepTask): Promise<void> {
  return runStep(buildStages(located, streamFile)[stage][step], located.plan, new FolderStore(folder), workspace);
}
