import { Tinypool } from "tinypool";
import type { EvaluationOptions } from "../../shared/evaluation/evaluate.ts";
import { packagePath } from "../package-path.ts";
import runFoldHere from "./evaluate.thread.ts";

export type RunFold = EvaluationOptions["runFold"];

/** Lends `work` a way to run folds, at most `threads` at a time. */
export async function withFoldRunner<T>(threads: number, work: (runFold: RunFold) => Promise<T>): Promise<T> {
  if (threads === 1) {
    let last: Promise<unknown> = Promise.resolve();
    return work((task) => {
      const next = last.then(() => runFoldHere(task));
      last = next;
      return next;
    });
  }
  const filename = packagePath("dist/cli/evaluate.thread.js");
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    return await work((task) => pool.run(task));
  } finally {
    await pool.destroy();
  }
}
