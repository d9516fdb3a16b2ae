import type { Matrix } from "../linalg/matrix.ts";
import { type MergeModel, SPECIFICITY_POOL, specificityOf } from "../merge/model.ts";
import type { Split } from "../merge/split.ts";
import { TRACK_RECORD_DEPTHS, type TrackRecord, type TrackRecordLine } from "../merge/track-record.ts";
import { popularityRow } from "../methods/popularity.ts";
import { headingsWith } from "../network/headings.ts";
import { pairsOf } from "../network/pairs.ts";
import { firstOf } from "../order.ts";
import { compareText } from "../text.ts";
import { MIN_HELD_OUT, missesOf, pooledAveragePrecision } from "./held-out.ts";
import { averagePrecision, placingsOf } from "./placings.ts";

/** Where each line's range of known miRNAs starts, highest first. */
const LINE_STARTS = [100, 30, 10, 3, 1];
/** No line and no mean rests on fewer diseases. */
const MIN_DISEASES = 10;
/** No more of a list than this is ever looked at. */
const DEPTH = Math.max(SPECIFICITY_POOL, ...TRACK_RECORD_DEPTHS);

type Order = "merged" | "popularity" | "specificity";
type Scores = Pick<Matrix, "row">;

interface Outcome {
  known: number;
  /** At each of `TRACK_RECORD_DEPTHS`. */
  hits: Record<Order, number[]>;
}

const meanOf = <T>(items: T[], value: (item: T) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0) / items.length;

/** How each disease's default list fared: without the pairs known for it or for a subtype, and with ties by name. */
function outcomesOf(split: Split, model: MergeModel, scores: Record<"merged" | "popularity", Scores>): Outcome[] {
  const { mirnas, diseases } = split.training;
  const { mirnasOf } = pairsOf(split.training);
  const allMirnas = [...mirnas.keys()];
  const subtypesOf = new Map(diseases.map(({ id }): [string, number[]] => [id, []]));
  const headingsOf = headingsWith((id) => diseases.find((disease) => disease.id === id));
  diseases.forEach((node, disease) => {
    for (const id of Object.keys(headingsOf(node))) subtypesOf.get(id)?.push(disease);
  });
  const hidden = new Uint8Array(mirnas.length);
  return diseases.map(({ id }, disease) => {
    hidden.fill(0);
    for (const mirna of split.closed[disease]) hidden[mirna] = 1;
    for (const subtype of subtypesOf.get(id) ?? []) for (const mirna of mirnasOf[subtype]) hidden[mirna] = 1;
    const shown = allMirnas.filter((mirna) => !hidden[mirna]);
    const orderedBy = (row: Float32Array): number[] =>
      firstOf(shown, DEPTH, (a, b) => row[b] - row[a] || compareText(mirnas[a].id, mirnas[b].id));
    const [known, merged] = [mirnasOf[disease].length, scores.merged.row(disease)];
    const specificity = (mirna: number): number =>
      specificityOf(model, { disease, seedCount: known }, mirna, merged[mirna]);
    const best = orderedBy(merged);
    const reordered = best.slice(0, SPECIFICITY_POOL).sort((a, b) => specificity(b) - specificity(a));
    const later = new Set(split.heldOut[disease]);
    const hitsIn = (list: number[]): number[] =>
      TRACK_RECORD_DEPTHS.map((top) => list.slice(0, top).filter((mirna) => later.has(mirna)).length);
    const popular = orderedBy(scores.popularity.row(disease));
    return { known, hits: { merged: hitsIn(best), popularity: hitsIn(popular), specificity: hitsIn(reordered) } };
  });
}

/** A range with too few diseases joins the one below it. */
function linesOf(outcomes: Outcome[], cutPmid: number, mirnaCount: number): TrackRecordLine[] {
  const lines: TrackRecordLine[] = [];
  for (const minKnown of LINE_STARTS) {
    const maxKnown = lines.length > 0 ? lines[0].minKnown - 1 : mirnaCount;
    const members = outcomes.filter(({ known }) => minKnown <= known && known <= maxKnown);
    if (members.length < MIN_DISEASES) continue;
    const hits = TRACK_RECORD_DEPTHS.map((top, depth) => {
      const mean = (order: Order): number => meanOf(members, (outcome) => outcome.hits[order][depth]);
      return { top, merged: mean("merged"), popularity: mean("popularity"), specificity: mean("specificity") };
    });
    lines.unshift({ cutPmid, minKnown, maxKnown, diseases: members.length, hits });
  }
  return lines;
}

/** `merged` and `model` must come from the split's training network alone. Too small a split gives no record. */
export function measureTrackRecord(
  split: Split,
  cutPmid: number,
  model: MergeModel,
  merged: Matrix,
): TrackRecord | undefined {
  const { heldOut, training, whole } = split;
  const diseases = [...heldOut.keys()];
  const tested = diseases.filter((disease) => heldOut[disease].length >= MIN_HELD_OUT);
  if (tested.length < MIN_DISEASES) return undefined;
  const { mirnasOf } = pairsOf(training);
  const row = new Float32Array(training.mirnas.length);
  const popularity: Scores = { row: (disease) => popularityRow(model.mirnaDegrees, mirnasOf[disease].length, row) };
  const accuracyOf = (scores: Scores): TrackRecord["merged"] => ({
    map: meanOf(tested, (disease) =>
      averagePrecision(placingsOf(scores.row(disease), heldOut[disease], missesOf(split, disease))),
    ),
    pooledAp: pooledAveragePrecision(split, scores, diseases),
  });
  return {
    cutPmid,
    laterPairs: heldOut.reduce((sum, { length }) => sum + length, 0),
    merged: accuracyOf(merged),
    popularity: accuracyOf(popularity),
    lines: linesOf(outcomesOf(split, model, { merged, popularity }), cutPmid, whole.mirnas.length),
  };
}
