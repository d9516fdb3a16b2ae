import retry from "p-retry";
import type { Build, BuildOutcome } from "../../shared/api/operations.ts";
import { type LocatedPlan, planBuild } from "../../shared/dataset/planning.ts";
import { InputError, messageOf } from "../../shared/errors.ts";
import { isWhole } from "../../shared/manifest/verify.ts";
import { removeLeftovers } from "../../shared/pipeline/publish.ts";
import { releaseKey } from "../../shared/release/layout.ts";
import { retiredKey } from "../../shared/release/retired.ts";
import type { Pointer } from "../../shared/store/pointer.ts";
import type { Store } from "../../shared/store/store.ts";
import { Builds } from "./builds.ts";
import { readDeployedDataset, sourceOpener } from "./dataset.ts";
import type { BuildOrder } from "./run.ts";

/** The Workflow, as far as the scheduler needs it. */
export interface BuildRunner {
  start(order: BuildOrder): Promise<void>;
  /** Why a build's run is over, or undefined while it may still go on. */
  ending(build: Build): Promise<string | undefined>;
}

export interface SchedulerOptions {
  store: Store;
  pointer: Pointer;
  runner: BuildRunner;
  retryDelayMs: number;
}

const idle = (detail: string, build?: Pick<BuildOutcome, "id" | "release">): BuildOutcome => ({
  started: false,
  detail,
  id: build?.id,
  release: build?.release,
});

/** Decides whether to build, and lets only one build run at a time. */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #builds: Builds;

  constructor(options: SchedulerOptions) {
    this.#options = options;
    this.#builds = new Builds(options.store);
  }

  /** A build that was stopped from outside could not say so itself, and is marked as failed here. */
  async build(id: string): Promise<Build | undefined> {
    const build = await (id === "latest" ? this.#builds.latest() : this.#builds.get(id));
    const ending = build?.status === "running" && (await this.#options.runner.ending(build));
    if (!build || !ending) return build;
    // The run may have written its outcome just before it ended.
    const settled = await this.#builds.get(build.id);
    if (settled?.status !== "running") return settled;
    if (build.release) await removeLeftovers(this.#options.store, build.release);
    return this.#builds.finish(build, ending);
  }

  /** Undefined if no dataset is deployed. Only an admin's trigger tries failed inputs again. */
  async trigger(trigger: Build["trigger"], allowFall = false): Promise<BuildOutcome | undefined> {
    const previous = await this.build("latest");
    if (previous?.status === "running") return idle("A build is already running.", previous);
    let located: LocatedPlan | undefined;
    try {
      located = await this.#plan();
    } catch (error) {
      const reason = messageOf(error);
      const failed = await this.#builds.claim(previous, { status: "failed", trigger, reason });
      return idle(`The sources could not be read: ${reason}`, failed);
    }
    if (!located) return undefined;
    const release = located.plan.id;
    const current = await this.#options.pointer.get();
    const needless = await this.#whyNot(release, current, trigger);
    if (needless) return needless;
    const build = await this.#builds.claim(previous, { status: "running", trigger, release });
    if (!build) return idle("Another trigger came first.", await this.#builds.latest());
    return this.#start({ build, ...located, allowFall, replaces: current });
  }

  async #whyNot(
    release: string,
    current: string | undefined,
    trigger: Build["trigger"],
  ): Promise<BuildOutcome | undefined> {
    const { store } = this.#options;
    const attempted = await this.#builds.latest((build) => build.release !== undefined);
    if (trigger === "cron" && attempted?.release === release)
      return idle("These inputs were already tried.", attempted);
    if (!(await store.read(releaseKey(release, "manifest")))) return undefined;
    // Building the same bytes again mends a damaged release.
    if (trigger === "admin" && !(await isWhole(store, release))) return undefined;
    if (release === current) return idle("The release of these inputs is live.", { release });
    // Before the first build, only an operator can have decided what is live.
    const chosen = (trigger === "cron" && !attempted) || (await store.read(retiredKey(release)));
    return chosen
      ? idle("The release of these inputs is published, and an operator chose another.", { release })
      : undefined;
  }

  async #plan(): Promise<LocatedPlan | undefined> {
    const { store, retryDelayMs } = this.#options;
    const dataset = await readDeployedDataset(store);
    const shouldRetry = ({ error }: { error: Error }): boolean => !(error instanceof InputError);
    return (
      dataset &&
      retry(() => planBuild(dataset, sourceOpener(store)), { retries: 2, minTimeout: retryDelayMs, shouldRetry })
    );
  }

  async #start(order: BuildOrder): Promise<BuildOutcome> {
    const { build } = order;
    try {
      await this.#options.runner.start(order);
      return { started: true, detail: "The build has started.", id: build.id, release: build.release };
    } catch (error) {
      await this.#builds.finish(build, `the Workflow did not start: ${messageOf(error)}`);
      return idle("The Workflow did not start.", build);
    }
  }
}
