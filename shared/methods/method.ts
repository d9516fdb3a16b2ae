import type { Parameters } from "../dataset/parameters.ts";
import type { Matrix } from "../linalg/matrix.ts";
import type { Workspace } from "../linalg/workspace.ts";
import type { Network } from "../network/network.ts";

export type MethodName = "popularity" | "midp" | "midpe" | "spm" | "rwrmda" | "hdmp" | "rlsmda" | "chen";

export interface MethodContext {
  workspace: Workspace;
  parameters: Parameters;
  seed: number;
}

export interface Method {
  name: MethodName;
  /** Diseases × miRNAs, from this network's pairs alone. The result is all that stays allocated in the workspace. */
  score(network: Network, context: MethodContext): Matrix;
}

/** A method that frees its working matrices when it has scored. */
export function defineMethod(name: MethodName, score: Method["score"]): Method {
  return { name, score: (network, context) => context.workspace.keep(() => score(network, context)) };
}
