import type { RankingMethod } from "../api/ranking.ts";
import { popularityRow } from "../methods/popularity.ts";
import type { Catalogue } from "../release/catalogue.ts";
import { matrixFile, type ReleaseRef } from "../release/layout.ts";
import { streamRows } from "../release/matrix-file.ts";
import type { Bytes, StoreReader } from "../store/store.ts";
import { type Cell, formatTable } from "./delimited.ts";

const HEADER = ["mirna", "disease_id", "disease", "score", "known"];

const line = (...cells: Cell[]): string => formatTable([cells], "tsv").slice(0, -1);

function* popularityRows({ diseasesOf, diseaseDegrees }: Catalogue): Generator<Float32Array> {
  const mirnaDegrees = diseasesOf.map(({ length }) => length);
  for (const degree of diseaseDegrees) yield popularityRow(mirnaDegrees, degree);
}

async function* blocks(
  store: StoreReader,
  { id, counts }: ReleaseRef,
  catalogue: Catalogue,
  method: RankingMethod,
): AsyncGenerator<string, void> {
  // Names are escaped once, since there are millions of lines.
  const mirnas = catalogue.mirnas.map((name) => line(name));
  const diseases = catalogue.diseases.map((disease) => line(disease.id, disease.name));
  const known = catalogue.diseasesOf.map((nodes) => new Set(nodes));
  const byMirna = method === "merged";
  const rows =
    method === "popularity"
      ? popularityRows(catalogue)
      : streamRows(store, matrixFile(id, byMirna ? "merged-by-mirna" : method, counts));
  let block = `${line(...HEADER)}\n`;
  let row = 0;
  for await (const scores of rows) {
    for (let column = 0; column < scores.length; column++) {
      const mirna = byMirna ? row : column;
      const disease = byMirna ? column : row;
      block += `${mirnas[mirna]}\t${diseases[disease]}\t${scores[column]}\t${known[mirna].has(disease)}\n`;
    }
    yield block;
    block = "";
    row++;
  }
}

/** Every pair as TSV, made as fast as it is read. A missing matrix fails here, before anything has been sent. */
export async function streamScores(
  store: StoreReader,
  release: ReleaseRef,
  catalogue: Catalogue,
  method: RankingMethod,
): Promise<ReadableStream<Bytes>> {
  const source = blocks(store, release, catalogue, method);
  const encoder = new TextEncoder();
  let next = await source.next();
  return new ReadableStream<Bytes>({
    async pull(controller) {
      if (next.done) return controller.close();
      controller.enqueue(encoder.encode(next.value) as Bytes);
      next = await source.next();
    },
    cancel: async () => void (await source.return()),
  });
}
