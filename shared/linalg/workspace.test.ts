import { expect, test } from "vitest";
import { rowsOf, testWorkspace } from "../../test/support/workspace.ts";
import { InputError } from "../errors.ts";
import { dot } from "./products.ts";

test("memory that was freed comes back zeroed", () => {
  const workspace = testWorkspace(1024);
  workspace.scratch(() => workspace.vector(200).fill(7));
  expect(workspace.vector(256).every((value) => value === 0)).toBe(true);
  workspace.reset();
  expect(workspace.integers(256)).toHaveLength(256);
});

test("scratch frees its memory after an error, and not before asynchronous work has ended", async () => {
  const workspace = testWorkspace(1024);
  expect(() => workspace.scratch(() => [workspace.vector(200), workspace.vector(200)])).toThrow(InputError);
  const work = workspace.scratch(async () => {
    const vector = workspace.vector(200).fill(1);
    await Promise.resolve();
    expect(() => workspace.vector(200)).toThrow(InputError);
    return vector[0];
  });
  expect(await work).toBe(1);
  expect(workspace.vector(256)).toHaveLength(256);
});

test("keep moves its result into the freed space, even a view that overlaps it", () => {
  const workspace = testWorkspace(256);
  const kept = workspace.keep(() => {
    workspace.vector(3);
    return workspace
      .matrix(8, 6)
      .fillRows((row) => [0, row, 2 * row, 3 * row, 4 * row, 0])
      .columnRange(1, 5);
  });
  workspace.vector(32).fill(9);
  expect(rowsOf(kept)).toEqual([0, 1, 2, 3, 4, 5, 6, 7].map((row) => [row, 2 * row, 3 * row, 4 * row]));
});

test("freeFrom gives back all but the kept arrays, whatever their order and type", () => {
  const workspace = testWorkspace(1024);
  const earlier = workspace.vector(16).fill(1);
  const first = workspace.vector(16);
  const counts = workspace.integers(48).fill(2 ** 32 - 1);
  workspace.vector(64).fill(3);
  const kept = workspace.freeFrom(first, { weights: workspace.vector(96).fill(0.5), counts });
  workspace.vector(96).fill(9);
  expect(kept).toEqual({ weights: new Float32Array(96).fill(0.5), counts: new Uint32Array(48).fill(2 ** 32 - 1) });
  expect(earlier).toEqual(new Float32Array(16).fill(1));
});

test("a dataset that does not fit is refused with the limit named", () => {
  expect(() => testWorkspace(2 ** 21).matrix(1000, 1000)).toThrow("limit of 2 MiB");
});

test("a kernel refuses an array that is not in its workspace", () => {
  const workspace = testWorkspace();
  expect(() => dot(workspace, workspace.vector(4), new Float32Array(4))).toThrow("outside its workspace");
});
