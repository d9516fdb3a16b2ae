import type { Manifest } from "./schema.ts";

/** The largest falls that pass. Curated sources only grow, so a file that shrinks was most likely cut short. */
const TOLERATED_FALL = { records: 0.01, pairs: 0.1, accuracy: 0.25 };

const shown = (amount: number): string => (Number.isInteger(amount) ? String(amount) : amount.toFixed(3));

function fall(what: string, before: number, after: number, tolerated: number): string[] {
  return after < before * (1 - tolerated) ? [`${what} fell from ${shown(before)} to ${shown(after)}`] : [];
}

function recordFalls(current: Manifest, next: Manifest): string[] {
  // Two sources may share a name, so those are counted together.
  const recordsOf = ({ reading }: Manifest, file: string): number[] =>
    reading.sources.filter((source) => source.file === file).map(({ read }) => read);
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  return [...new Set(next.reading.sources.map(({ file }) => file))].flatMap((file) => {
    const [before, after] = [recordsOf(current, file), recordsOf(next, file)];
    return before.length === after.length
      ? fall(`the records of ${file}`, total(before), total(after), TOLERATED_FALL.records)
      : [];
  });
}

function accuracyFalls({ trackRecord: before }: Manifest, { trackRecord: after }: Manifest): string[] {
  if (!before) return [];
  if (!after) return ["it can no longer be backtested"];
  return [
    ...fall("the backtest's MAP", before.merged.map, after.merged.map, TOLERATED_FALL.accuracy),
    ...fall("the backtest's pooled AP", before.merged.pooledAp, after.merged.pooledAp, TOLERATED_FALL.accuracy),
  ];
}

/** The ways in which a release is sharply worse than the one that it would replace. */
export function sharpFalls(current: Manifest, next: Manifest): string[] {
  return [
    ...fall("the pairs", current.counts.pairs, next.counts.pairs, TOLERATED_FALL.pairs),
    ...recordFalls(current, next),
    ...accuracyFalls(current, next),
  ];
}
