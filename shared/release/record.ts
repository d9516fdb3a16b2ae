import { type Bytes, readRequired, type Store, type StoreReader } from "../store/store.ts";
import { CHECKSUM_BYTES, seal, unseal } from "./checksum.ts";

// A record is JSON whose typed arrays stay binary: a 32-bit length, the JSON, then each array on an 8-byte boundary.
const ARRAY_TYPES = { Uint8Array, Uint32Array, Int32Array, Float32Array, Float64Array };
const LENGTH_BYTES = 4;

interface ArrayReference {
  $array: keyof typeof ARRAY_TYPES;
  offset: number;
  length: number;
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** `spare` bytes are left free at the end. */
export function encodeRecord(value: unknown, spare = 0): Bytes {
  const arrays: { offset: number; bytes: Uint8Array }[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const offset = size;
    arrays.push({ offset, bytes: new Uint8Array(item.buffer, item.byteOffset, item.byteLength) });
    size += aligned(item.byteLength);
    return { $array: item.constructor.name, offset, length: (item as Uint8Array).length };
  });
  const header = encoder.encode(json);
  const start = aligned(LENGTH_BYTES + header.length);
  const record = new Uint8Array(start + size + spare);
  new DataView(record.buffer).setUint32(0, header.length, true);
  record.set(header, LENGTH_BYTES);
  for (const { offset, bytes } of arrays) record.set(bytes, start + offset);
  return record;
}

/** The arrays of the result are views of `bytes`, not copies. */
export function decodeRecord<T>(bytes: Bytes): T {
  const record = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const end = LENGTH_BYTES + new DataView(record.buffer, record.byteOffset).getUint32(0, true);
  const start = record.byteOffset + aligned(end);
  // A reviver would make JSON.parse several times slower.
  const attach = (item: unknown): unknown => {
    if (typeof item !== "object" || item === null) return item;
    if (Object.hasOwn(item, "$array")) {
      const { $array, offset, length } = item as ArrayReference;
      return new ARRAY_TYPES[$array](record.buffer, start + offset, length);
    }
    const holder = item as Record<string | number, unknown>;
    for (const key of Array.isArray(item) ? item.keys() : Object.keys(item)) {
      if (typeof holder[key] === "object") holder[key] = attach(holder[key]);
    }
    return item;
  };
  return attach(JSON.parse(decoder.decode(record.subarray(LENGTH_BYTES, end)))) as T;
}

export function writeRecord(store: Store, key: string, value: unknown): Promise<void> {
  return store.write(key, seal(encodeRecord(value, CHECKSUM_BYTES)));
}

export async function readRecord<T>(store: StoreReader, key: string): Promise<T> {
  return decodeRecord<T>(unseal(await readRequired(store, key), key));
}
