import { loadKernels } from "../../infra/kernels.ts";
import { WORKER_ARENA_BYTES } from "../../shared/build/limits.ts";
import { Workspace } from "../../shared/linalg/workspace.ts";

export const kernels = await loadKernels();

export const testWorkspace = (bytes = WORKER_ARENA_BYTES) => new Workspace(kernels, bytes);
