import type { Context } from "hono";
import type { AnswerCache } from "./answers.ts";
import type { GatewayOptions } from "./options.ts";
import type { Release, ReleaseContents, Releases } from "./releases.ts";
import type { Services } from "./services.ts";
import type { Subjects } from "./subjects.ts";

/** What lasts as long as the isolate. */
export interface Gateway {
  options: GatewayOptions;
  releases: Releases;
  subjects: Subjects;
  answers: AnswerCache;
}

export interface GatewayEnv {
  Variables: { requestId: string; services: Services; release?: string; cache?: "memory" | "edge" | "miss" };
}

export type GatewayContext = Context<GatewayEnv>;

/** All that one answer is made from. The release is fixed here, once, so an answer never mixes two. */
export interface Scope {
  release: Release;
  services: Services;
  contents(): Promise<ReleaseContents>;
  /** Counts against the stricter rate limit. */
  beforeLiveWork(): Promise<void>;
}
