import type { Workspace } from "../linalg/workspace.ts";
import type { Random } from "../random.ts";
import type { Examples } from "./logistic.ts";

/** One disease's candidates, as the fit sees them. */
export interface Lesson<Name extends string> {
  /** The miRNAs that were reported later. */
  hits: number[];
  /** The miRNAs that are no candidates. */
  closed: number[];
  /** Each feature over all miRNAs. */
  features(): Record<Name, ArrayLike<number>> | Promise<Record<Name, ArrayLike<number>>>;
}

/** Every hit is an example. Beyond about this many misses, an even sample stands for them all. */
const MAX_MISSES = 100_000;

export async function collectExamples<Name extends string>(
  lessons: Lesson<Name>[],
  names: Name[],
  { mirnaCount, workspace, random }: { mirnaCount: number; workspace: Workspace; random: Random },
): Promise<Examples<Name>> {
  const stride = Math.ceil((lessons.length * mirnaCount) / MAX_MISSES);
  const capacity = lessons.reduce((sum, { hits }) => sum + hits.length + Math.ceil(mirnaCount / stride), 0);
  const columns = names.map(() => workspace.vector(capacity));
  const [labels, counts] = [workspace.vector(capacity), workspace.vector(capacity)];
  // Accuracy is a mean over diseases, so the few with hundreds of later pairs must not decide the weights alone.
  const sayOf = ({ hits }: Lesson<Name>): number => 1 / Math.sqrt(1 + hits.length);
  const allHits = lessons.reduce((sum, { hits }) => sum + hits.length, 0);
  const scale = allHits / lessons.reduce((sum, lesson) => sum + lesson.hits.length * sayOf(lesson), 0);
  let size = 0;
  for (const lesson of lessons) {
    const features = await lesson.features();
    const add = (mirna: number, label: number, count: number): void => {
      for (let at = 0; at < names.length; at++) columns[at][size] = features[names[at]][mirna];
      labels[size] = label;
      counts[size++] = count * scale * sayOf(lesson);
    };
    for (const mirna of lesson.hits) add(mirna, 1, 1);
    const noMiss = new Set([...lesson.hits, ...lesson.closed]);
    for (let mirna = Math.floor(random() * stride); mirna < mirnaCount; mirna += stride) {
      if (!noMiss.has(mirna)) add(mirna, 0, stride);
    }
  }
  const features = Object.fromEntries(names.map((name, at) => [name, columns[at].subarray(0, size)]));
  return {
    features: features as Record<Name, Float32Array>,
    labels: labels.subarray(0, size),
    counts: counts.subarray(0, size),
  };
}
