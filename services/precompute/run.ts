import type { Build } from "../../shared/api/operations.ts";
import type { LocatedPlan } from "../../shared/dataset/planning.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import type { Workspace } from "../../shared/linalg/workspace.ts";
import { currentManifest, publishRelease, removeLeftovers } from "../../shared/pipeline/publish.ts";
import { buildStages, runStep } from "../../shared/pipeline/steps.ts";
import { retiredKey } from "../../shared/release/retired.ts";
import type { Pointer } from "../../shared/store/pointer.ts";
import type { Store } from "../../shared/store/store.ts";
import type { Log } from "../platform/log.ts";
import { Builds } from "./builds.ts";
import { sourceOpener } from "./dataset.ts";

export interface BuildOrder extends LocatedPlan {
  build: Build;
  allowFall: boolean;
  /** The release that was current when the build began. */
  replaces?: string;
}

export interface RunOptions {
  store: Store;
  pointer: Pointer;
  log: Log;
  /** Runs a step until it succeeds or its retries are spent, and replays its result if the run is resumed. */
  durably(name: string, work: () => Promise<string | null>): Promise<string | null>;
  withWorkspace(work: (workspace: Workspace) => Promise<void>): Promise<void>;
}

/** Runs the build's steps one at a time, and makes the release current if it passes the gate. */
export async function runBuild(order: BuildOrder, options: RunOptions): Promise<void> {
  const { build, plan, allowFall, replaces } = order;
  const { store, pointer, log, durably, withWorkspace } = options;
  const steps = buildStages(order, sourceOpener(store))
    .flat()
    .map((step) => ({
      name: step.name,
      run: () => withWorkspace((workspace) => runStep(step, plan, store, workspace)),
    }));
  const gate = async (): Promise<unknown> =>
    publishRelease(store, plan.id, allowFall ? undefined : await currentManifest(store, pointer));
  // What an operator has chosen, before the build or during it, stands.
  const activate = async (): Promise<void> => {
    if ((await pointer.get()) === replaces && !(await store.read(retiredKey(plan.id)))) await pointer.set(plan.id);
    else log({ event: "not-activated", build: build.id, release: plan.id });
  };

  let reason: string | null = null;
  for (const { name, run } of [
    ...steps,
    { name: "check and publish", run: gate },
    { name: "activate", run: activate },
  ]) {
    const attempt = async (): Promise<string | null> => {
      const start = Date.now();
      try {
        await run();
        log({ event: "build-step", build: build.id, step: name, ms: Date.now() - start });
        return null;
      } catch (error) {
        log({ event: "build-step-failure", build: build.id, step: name, reason: messageOf(error) });
        // Trying again cannot mend the input, so that is a result rather than an error.
        if (error instanceof InputError) return error.message;
        throw error;
      }
    };
    reason = await durably(name, attempt).catch((error: unknown) => `the step "${name}" failed: ${messageOf(error)}`);
    if (reason) break;
  }

  // Leftovers go first: once the outcome is written, another build of the same release may begin.
  await durably("remove leftovers", () => removeLeftovers(store, plan.id).then(() => null)).catch(() => {});
  await durably("record the outcome", async () => {
    log({ event: "build", ...(await new Builds(store).finish(build, reason ?? undefined)) });
    return null;
  });
}
