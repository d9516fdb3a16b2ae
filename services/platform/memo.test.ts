import { expect, onTestFinished, test, vi } from "vitest";
import { Memo } from "./memo.ts";

test("concurrent requests share one load, and the least recently used value makes way", async () => {
  const memo = new Memo({ maxSize: 10, sizeCalculation: ({ length }) => length });
  const load = vi.fn(async () => new Uint8Array(4));
  await Promise.all(["a", "a", "b"].map((key) => memo.get(key, load)));
  for (const key of ["a", "c", "a"]) await memo.get(key, load);
  expect(load).toHaveBeenCalledTimes(3);
  await memo.get("b", load);
  expect(load).toHaveBeenCalledTimes(4);
});

test("a failure is not remembered", async () => {
  const memo = new Memo({ max: 1 });
  await expect(memo.get("a", () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect(await memo.get("a", async () => ["up"])).toEqual(["up"]);
});

test("one of those who wait takes over from a load that never settles", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const memo = new Memo({ max: 1 });
  memo.get("a", () => new Promise(() => {}));
  const load = vi.fn(async () => ["second"]);
  const waiting = Promise.all([memo.get("a", load), memo.get("a", load)]);
  await vi.runAllTimersAsync();
  expect(await waiting).toEqual([["second"], ["second"]]);
  expect(load).toHaveBeenCalledTimes(1);
});
