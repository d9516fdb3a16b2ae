import fc from "fast-check";
import { expect, test } from "vitest";
import { StoreError } from "../errors.ts";
import { MemoryStore } from "../store/memory.ts";
import { readRow, streamRows, writeRows } from "./matrix-file.ts";
import { readRecord, writeRecord } from "./record.ts";

const SEEDED = { seed: 1, numRuns: 100 };

const matrices = fc
  .integer({ min: 1, max: 40 })
  .chain((columns) =>
    fc.array(fc.float32Array({ minLength: columns, maxLength: columns, noNaN: true }), { minLength: 1 }),
  );

const records = fc.record({
  names: fc.array(fc.string({ unit: "grapheme" })),
  parts: fc.array(
    fc.oneof(
      fc.uint8Array(),
      fc.uint32Array(),
      fc.float32Array(),
      fc.float64Array(),
      fc.record({ inner: fc.int32Array() }),
    ),
  ),
});

async function stored(rows) {
  const store = new MemoryStore();
  const file = { key: "matrix", rows: rows.length, columns: rows[0].length };
  await writeRows(store, file, (row) => rows[row]);
  return { store, file };
}

async function streamed(store, file) {
  const rows = [];
  for await (const row of streamRows(store, file)) rows.push(row.slice());
  return rows;
}

/** Flips one bit, or cuts the object short. */
async function damage(store, key, place, cut) {
  const bytes = await store.read(key);
  const at = place % bytes.length;
  bytes[at] ^= 1 << (place % 8);
  await store.write(key, cut ? bytes.slice(0, at) : bytes);
}

test("any matrix reads back the same, by range and from a stream in chunks of any size", async () => {
  const property = fc.asyncProperty(matrices, fc.integer({ min: 1, max: 200 }), async (rows, size) => {
    const { store, file } = await stored(rows);
    expect(await Promise.all(rows.map((_, row) => readRow(store, file, row)))).toEqual(rows);
    const bytes = await store.read(file.key);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.slice(at * size, (at + 1) * size),
    );
    expect(await streamed({ stream: async () => chunks }, file)).toEqual(rows);
  });
  await fc.assert(property, SEEDED);
});

test("a row is little-endian floats and four bytes of checksum", async () => {
  const { store, file } = await stored([Float32Array.of(1, -2)]);
  expect([...(await store.read(file.key))].slice(0, -4)).toEqual([0, 0, 0x80, 0x3f, 0, 0, 0, 0xc0]);
});

test("any record reads back the same", async () => {
  const property = fc.asyncProperty(records, async (record) => {
    const store = new MemoryStore();
    await writeRecord(store, "record", record);
    expect(await readRecord(store, "record")).toEqual(record);
  });
  await fc.assert(property, SEEDED);
});

test("a flipped bit or a lost end is noticed, in a matrix and in a record", async () => {
  const property = fc.asyncProperty(matrices, records, fc.nat(), fc.boolean(), async (rows, record, place, cut) => {
    const { store, file } = await stored(rows);
    await writeRecord(store, "record", record);
    for (const key of [file.key, "record"]) await damage(store, key, place, cut);
    await expect(streamed(store, file)).rejects.toThrow(StoreError);
    await expect(Promise.all(rows.map((_, row) => readRow(store, file, row)))).rejects.toThrow(StoreError);
    await expect(readRecord(store, "record")).rejects.toThrow(StoreError);
  });
  await fc.assert(property, SEEDED);
});
