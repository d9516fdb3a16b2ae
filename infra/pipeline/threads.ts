import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { LocatedPlan } from "../../shared/dataset/planning.ts";
import { buildStages } from "../../shared/pipeline/steps.ts";
import { packagePath } from "../package-path.ts";
import { type FolderStore, streamFile } from "../store/folder.ts";
import type { StepTask } from "./step.thread.ts";

/** Runs a build's stages in order, and the steps of each stage side by side. */
export async function runOnThreads(
  located: LocatedPlan,
  store: FolderStore,
  threads: number,
  progress: (message: string) => void,
): Promise<void> {
  const stages = buildStages(located, streamFile);
  const size = Math.min(threads, Math.max(...stages.map(({ length }) => length)));
  const filename = pathToFileURL(packagePath("dist/cli/step.thread.js")).href;
  const pool = new Tinypool({ filename, minThreads: size, maxThreads: size });
  const total = stages.flat().length;
  let done = 0;
  try {
    for (const [stage, steps] of stages.entries()) {
      const running = new Set(steps);
      const report = (): void => progress(`Step ${done + 1} of ${total}: ${[...running][0].name}`);
      if (running.size > 0) report();
      const runs = steps.map(async (own, step) => {
        await pool.run({ folder: store.folder, located, stage, step } satisfies StepTask);
        running.delete(own);
        done++;
        if (running.size > 0) report();
      });
      // Waiting for all keeps the error that is shown from depending on which thread was first.
      for (const outcome of await Promise.allSettled(runs)) if (outcome.status === "rejected") throw outcome.reason;
    }
  } finally {
    await pool.destroy();
  }
}
