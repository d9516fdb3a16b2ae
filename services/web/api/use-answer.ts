import { useLayoutEffect, useState } from "preact/hooks";
import type { Query } from "./queries.ts";
import { type Failure, type Outcome, send } from "./send.ts";

export interface Answer<Value> {
  /** While loading, this is still the previous query's value, so that a view need not jump. */
  value?: Value;
  failure?: Failure;
  loading: boolean;
  retry(): void;
}

/** The answer to the latest query. An earlier one is cancelled, and its reply is dropped however late it comes. */
export function useAnswer<Value>(query: Query<Value> | undefined): Answer<Value> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ key: string; outcome: Outcome<Value> }>();
  const key = query && [attempt, query.url, query.body].join(" ");
  const retry = (): void => setAttempt((count) => count + 1);

  useLayoutEffect(() => {
    if (!query || !key) {
      setSettled(undefined);
      return undefined;
    }
    const controller = new AbortController();
    const { signal } = controller;
    let timer: ReturnType<typeof setTimeout> | undefined;
    send<Value>(query, (response) => response.json(), signal).then((outcome) => {
      if (signal.aborted) return;
      setSettled({ key, outcome });
      const { failure } = outcome;
      if (failure?.retryAfter) timer = setTimeout(retry, failure.retryAfter * 1000);
      if (failure?.code === "offline") addEventListener("online", retry, { signal });
    });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [key]);

  const outcome = query && settled?.outcome;
  const loading = key !== undefined && key !== settled?.key;
  return { value: outcome?.value, failure: loading ? undefined : outcome?.failure, loading, retry };
}
