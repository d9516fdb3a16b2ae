import type { LocatedPlan } from "../../shared/dataset/planning.ts";
import { CLI_ARENA_BYTES } from "../../shared/limits.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";
import type { Stage } from "../../shared/pipeline/step.ts";
import { buildStages, runStep } from "../../shared/pipeline/steps.ts";
import { loadKernels } from "../kernels.ts";
import { FolderStore, streamFile } from "../store/folder.ts";

export interface StepTask {
  folder: string;
  located: LocatedPlan;
  stage: number;
  step: number;
}

const workspace = new Workspace(await loadKernels(), CLI_ARENA_BYTES);

/** A thread serves one build, whose steps share what they have read. */
let stages: Stage[] | undefined;

export default function run({ folder, located, stage, step }: StepTask): Promise<void> {
  stages ??= buildStages(located, streamFile);
  return runStep(stages[stage][step], located.plan, new FolderStore(folder), workspace);
}
