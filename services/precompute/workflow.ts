import { WorkflowEntrypoint, type WorkflowEvent, type WorkflowStep } from "cloudflare:workers";
import type { Build } from "../../shared/api/operations.ts";
import { WORKER_ARENA_BYTES } from "../../shared/limits.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";
import { kvPointer, R2Store } from "../platform/cloudflare.ts";
import { consoleLog } from "../platform/log.ts";
import kernels from "./kernels.wasm";
import { type BuildOrder, runBuild } from "./run.ts";
import type { BuildRunner } from "./scheduler.ts";

export interface Env {
  STORE: R2Bucket;
  POINTER: KVNamespace;
  BUILD: Workflow<BuildOrder>;
  RETRY_DELAY_MS: number;
  ADMIN_TOKEN?: string;
}

let idleWorkspace: Workspace | undefined;

/**
 * Wasm memory never shrinks, so the isolate's steps take turns with one arena. A step that has timed out may still be
 * writing to it, and then its retry gets a new one.
 */
async function withWorkspace(work: (workspace: Workspace) => Promise<void>): Promise<void> {
  const workspace = idleWorkspace ?? new Workspace(kernels, WORKER_ARENA_BYTES);
  idleWorkspace = undefined;
  try {
    await work(workspace);
  } finally {
    idleWorkspace = workspace;
  }
}

export class BuildWorkflow extends WorkflowEntrypoint<Env, BuildOrder> {
  override run({ payload }: WorkflowEvent<BuildOrder>, step: WorkflowStep): Promise<void> {
    const retries = { limit: 3, delay: this.env.RETRY_DELAY_MS, backoff: "exponential" } as const;
    return runBuild(payload, {
      store: new R2Store(this.env.STORE),
      pointer: kvPointer(this.env.POINTER),
      log: consoleLog,
      durably: (name, work) => step.do(name, { retries, timeout: "15 minutes" }, work),
      withWorkspace,
    });
  }
}

/** How long a claimed build may be without its instance before it counts as never started. */
const START_LIMIT_MS = 10 * 60_000;

/** The start time keeps ids apart where a bucket was emptied and the numbers began again. */
const instanceOf = ({ id, startedAt }: Build): string => `build-${id}-${Date.parse(startedAt)}`;

export function workflowRunner(workflow: Workflow<BuildOrder>): BuildRunner {
  return {
    start: async (order) => void (await workflow.create({ id: instanceOf(order.build), params: order })),
    async ending(build) {
      const instance = await workflow.get(instanceOf(build)).catch((error: Error) => {
        if (!/not.found/i.test(error.message)) throw error;
      });
      if (!instance)
        return Date.now() - Date.parse(build.startedAt) > START_LIMIT_MS ? "its Workflow is gone" : undefined;
      const { status, error } = await instance.status();
      if (!["errored", "terminated", "complete"].includes(status)) return undefined;
      return `its Workflow ended as ${status}${error ? `: ${error.message}` : ""}`;
    },
  };
}
