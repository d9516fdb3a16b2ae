import Papa from "papaparse";
import { expect, test } from "vitest";
import { matrixFile } from "../release/layout.ts";
import { writeRows } from "../release/matrix-file.ts";
import { MemoryStore } from "../store/memory.ts";
import { streamScores } from "./scores.ts";

test("a download whose store fails midway ends in a line that is no table's, and then fails", async () => {
  const release = { id: "release", counts: { mirnas: 1, diseases: 2 } };
  const diseases = ["a", "b"].map((id) => ({ id, name: id }));
  const store = new MemoryStore();
  const file = matrixFile(release.id, "spm", release.counts);
  await writeRows(store, file, () => [0.5]);
  const stream = await streamScores(store, release, { mirnas: ["m"], diseases, diseasesOf: [[0]] }, "spm");
  await store.write(file.key, await store.read(file.key, { offset: 0, length: 10 }));
  let text = "";
  const sink = new WritableStream({
    write(chunk) {
      text += Buffer.from(chunk);
    },
  });
  await expect(stream.pipeTo(sink)).rejects.toThrow(/corrupt/);
  const { data, errors } = Papa.parse(text, { delimiter: "\t" });
  expect([data[1], errors[0].code]).toEqual([["m", "a", "a", "0.5", "true"], "MissingQuotes"]);
});
