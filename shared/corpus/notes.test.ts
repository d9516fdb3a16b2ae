import { expect, test } from "vitest";
import { releaseKey } from "../release/layout.ts";
import { readRecord } from "../release/record.ts";
import { MemoryStore } from "../store/memory.ts";
import { NoteWriter } from "./note-writer.ts";
import { readNotes } from "./notes.ts";

const NOTES = Array.from({ length: 500 }, (_, at) => ({
  disease: at % 3 === 0 ? "large" : `small ${(at * 7) % 31}`,
  note: { mirna: `mir-${at % 12}`, pmid: at, category: "β", description: `"line"\n${at}` },
}));

async function written(entries, runBytes) {
  const store = new MemoryStore();
  const writer = new NoteWriter(store, "r", new Uint8Array(runBytes));
  for (const { disease, note } of entries) {
    writer.add(disease, note);
    await writer.flushIfFull();
  }
  await writer.finish();
  const index = await readRecord(store, releaseKey("r", "notesIndex"));
  return { store, read: (...query) => readNotes(store, "r", index, ...query) };
}

const notesOf = (disease) => NOTES.filter((entry) => entry.disease === disease).map(({ note }) => note);

test("each disease gets its own distinct notes in order, or those on one miRNA", async () => {
  const { read } = await written([...NOTES, NOTES[0]], 1000);
  for (const disease of new Set(NOTES.map((entry) => entry.disease)))
    expect(await read(disease)).toEqual(notesOf(disease));
  expect(await read("small 7", "mir-1")).toEqual(notesOf("small 7").filter(({ mirna }) => mirna === "mir-1"));
  expect(await read("absent")).toEqual([]);
});

test("the file does not depend on the size of the runs", async () => {
  const files = await Promise.all(
    [1000, 1e6].map(async (size) => (await written(NOTES, size)).store.read(releaseKey("r", "notes"))),
  );
  expect(files[0]).toEqual(files[1]);
});

test("a damaged note is noticed", async () => {
  const { store, read } = await written(NOTES, 1000);
  const bytes = await store.read(releaseKey("r", "notes"));
  bytes[10] ^= 1;
  await store.write(releaseKey("r", "notes"), bytes);
  await expect(read("large")).rejects.toThrow("is corrupt");
});
