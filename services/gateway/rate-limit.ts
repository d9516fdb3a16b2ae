import type { Context } from "hono";
import { Problem } from "../platform/problem.ts";
import type { RateLimiter } from "./options.ts";

/** The `period` of the limits in wrangler.toml. */
const PERIOD_SECONDS = 60;

export async function spend(c: Context, limiter: RateLimiter | undefined, what: string): Promise<void> {
  if (!limiter) return;
  const { success } = await limiter.limit({ key: c.req.header("CF-Connecting-IP") ?? "" });
  if (success) return;
  const detail = `Too many ${what} from this address. Try again in a minute, or download all scores at once.`;
  throw new Problem("rate-limited", detail, {}, { "Retry-After": String(PERIOD_SECONDS) });
}
