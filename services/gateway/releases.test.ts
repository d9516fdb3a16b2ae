import { expect, onTestFinished, test, vi } from "vitest";
import { Releases } from "./releases.ts";

test("the last known release stays current while the pointer fails or hangs", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const reads = [
    async () => "first",
    () => Promise.reject(new Error("down")),
    () => new Promise(() => {}),
    async () => "second",
  ];
  const releases = new Releases({ pointer: { get: () => reads.shift()() } });
  const ids = [];
  while (reads.length > 0) {
    ids.push(releases.currentId());
    await vi.advanceTimersByTimeAsync(5000);
  }
  expect(await Promise.all(ids)).toEqual(["first", "first", "first", "second"]);
});
