import type { RankingMethod } from "../api/ranking.ts";
import { popularityRow } from "../methods/popularity.ts";
import type { Catalogue } from "../release/catalogue.ts";
import { matrixFile, type ReleaseRef } from "../release/layout.ts";
import { streamRows } from "../release/matrix-file.ts";
import type { Bytes, StoreReader } from "../store/store.ts";
import { type Cell, formatTable } from "./delimited.ts";

type Rows = AsyncIterable<Float32Array> | Iterable<Float32Array>;

/** A runtime may end a failed stream as if it were whole. The open quote makes table readers complain. */
const CUT_SHORT = '"ERROR: this download broke off. Fetch it again.\n';

/** The longest number that JavaScript prints, and "\tfalse\n". */
const TAIL_BYTES = 32;

const encoder = new TextEncoder();
const encode = (text: string): Bytes => encoder.encode(text) as Bytes;
const cells = (...texts: Cell[]): Bytes => encode(formatTable([texts], "tsv").replace(/\n$/, "\t"));

function* popularityRows({ diseasesOf, diseaseDegrees }: Catalogue): Generator<Float32Array> {
  const mirnaDegrees = diseasesOf.map(({ length }) => length);
  for (const degree of diseaseDegrees) yield popularityRow(mirnaDegrees, degree);
}

/** There are millions of lines, so each name is escaped and encoded once, and lines are put together as bytes. */
async function* blocks(rows: Rows, byMirna: boolean, catalogue: Catalogue): AsyncGenerator<Bytes, void> {
  const mirnas = catalogue.mirnas.map((name) => cells(name));
  const diseases = catalogue.diseases.map(({ id, name }) => cells(id, name));
  const known = catalogue.diseasesOf.map((nodes) => new Set(nodes));
  const longest = (names: Bytes[]): number => Math.max(...names.map(({ length }) => length));
  const block = new Uint8Array(
    (byMirna ? diseases : mirnas).length * (longest(mirnas) + longest(diseases) + TAIL_BYTES),
  );
  yield encode("mirna\tdisease_id\tdisease\tscore\tknown\n");
  let row = 0;
  for await (const scores of rows) {
    let end = 0;
    for (let column = 0; column < scores.length; column++) {
      const mirna = byMirna ? row : column;
      const disease = byMirna ? column : row;
      block.set(mirnas[mirna], end);
      end += mirnas[mirna].length;
      block.set(diseases[disease], end);
      end += diseases[disease].length;
      // Unlike String, JSON.stringify keeps no cache of the numbers that it has printed.
      const tail = `${JSON.stringify(scores[column])}\t${known[mirna].has(disease)}\n`;
      for (let at = 0; at < tail.length; at++) block[end++] = tail.charCodeAt(at);
    }
    yield block.slice(0, end);
    row++;
  }
}

/** Every pair as TSV, made as fast as it is read. A damaged matrix fails here, before anything has been sent. */
export async function streamScores(
  store: StoreReader,
  { id, counts }: ReleaseRef,
  catalogue: Catalogue,
  method: RankingMethod,
): Promise<ReadableStream<Bytes>> {
  const byMirna = method === "merged";
  const rows = (): Rows =>
    method === "popularity"
      ? popularityRows(catalogue)
      : streamRows(store, matrixFile(id, byMirna ? "merged-by-mirna" : method, counts));
  for await (const _ of rows());
  const source = blocks(rows(), byMirna, catalogue);
  let failure: unknown;
  return new ReadableStream<Bytes>(
    {
      async pull(controller) {
        if (failure) throw failure;
        const next = await source.next().catch((error: unknown) => {
          failure = error;
          return { value: encode(CUT_SHORT) };
        });
        if (next.value) controller.enqueue(next.value);
        else controller.close();
      },
      cancel: async () => void (await source.return()),
    },
    // Nothing waits in the queue, where a failure would discard it.
    { highWaterMark: 0 },
  );
}
