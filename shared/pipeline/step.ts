import type { BuildPlan, Source } from "../dataset/plan.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Chunks, Store } from "../store/store.ts";

export interface StepContext {
  plan: BuildPlan;
  store: Store;
  /** Empty when the step starts, and the step's own until it ends. */
  workspace: Workspace;
  /** The file's bytes as they are, still gzipped if it was. */
  openSource(source: Source): Promise<Chunks>;
}

/** A step needs nothing of others but what they stored, can be repeated safely, and fits a Worker's limits. */
export interface Step {
  /** Unique in a build, and shown as progress. */
  name: string;
  run(context: StepContext): Promise<void>;
}

/** Steps that need only earlier stages, so they may run in any order or at once. */
export type Stage = Step[];
