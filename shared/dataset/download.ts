import { InputError, messageOf } from "../errors.ts";
import type { Bytes } from "../store/store.ts";

/** How long a server may stay silent. A whole download may take much longer. */
const SILENCE_LIMIT_MS = 30_000;

const PASSING_STATUSES = [408, 425, 429];
const WEB_PAGE = /^\s*<(!doctype html|html|head|body)\b/i;

async function within<T>(limitMs: number, abort: AbortController, work: Promise<T>): Promise<T> {
  const timer = setTimeout(() => abort.abort(new Error(`no answer for ${limitMs / 1000} s`)), limitMs);
  try {
    return await work;
  } catch (error) {
    // Node says only "fetch failed" or "terminated", and keeps the reason in the cause.
    throw new Error(messageOf((error instanceof Error && error.cause) || error));
  } finally {
    clearTimeout(timer);
  }
}

/** One attempt at a download. It fails with an `InputError` where another attempt would not help. */
export async function openUrl(url: string, silenceLimitMs = SILENCE_LIMIT_MS): Promise<ReadableStream<Bytes>> {
  const abort = new AbortController();
  const { ok, status, body } = await within(silenceLimitMs, abort, fetch(url, { signal: abort.signal }));
  if (!ok || !body) {
    await body?.cancel();
    const Failure = status >= 500 || PASSING_STATUSES.includes(status) ? Error : InputError;
    throw new Failure(`the server answered with status ${status}`);
  }
  const reader = body.getReader();
  const first = await within(silenceLimitMs, abort, reader.read());
  if (first.done) throw new Error("the server sent an empty file");
  if (WEB_PAGE.test(new TextDecoder().decode(first.value.subarray(0, 512)))) {
    await reader.cancel();
    throw new InputError("the server sent a web page instead of the file");
  }
  return new ReadableStream<Bytes>({
    start: (controller) => controller.enqueue(first.value),
    async pull(controller) {
      const next = await within(silenceLimitMs, abort, reader.read());
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}
