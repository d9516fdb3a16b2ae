import { messageOf } from "../../shared/errors.ts";
import { notice } from "./progress.ts";

export const DEBUG = Boolean(process.env.MIRLINK_DEBUG);

/** One line and a non-zero exit. MIRLINK_DEBUG=1 shows the stack trace too. */
export function fail(error: unknown): never {
  notice(
    `error: ${messageOf(error)
      .trim()
      .replace(/\s*\n\s*/g, " ")}`,
  );
  if (DEBUG) console.error(error);
  process.exit(1);
}
