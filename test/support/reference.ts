import { readFileSync } from "node:fs";
import { resolve } from "node:path";

function reference(...path) {
  const folder = process.env.MIRLINK_REFERENCE;
  if (!folder) throw new Error("Set MIRLINK_REFERENCE to the folder that holds data/ and expected/.");
  return resolve(folder, ...path);
}

export const dataPath = (path) => reference("data", path);
export const expectedPath = (path) => reference("expected", path);
export const expectedValues = () => JSON.parse(readFileSync(expectedPath("expected.json"), "utf8"));
