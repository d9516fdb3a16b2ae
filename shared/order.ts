import quickselect from "quickselect";

export type Comparison = (a: number, b: number) => number;

/** The first `count` in order. They are usually a small part of the entries, so the rest is not sorted. */
export function firstOf(entries: number[], count: number, compare: Comparison): number[] {
  if (count <= 0) return [];
  const copy = entries.slice();
  if (count < copy.length) quickselect(copy, count, 0, copy.length - 1, compare);
  return copy.slice(0, count).sort(compare);
}

/** A binary search: `holds` must be true of every place after the one that is found. Gives `length` if there is none. */
export function firstPlaceWhere(length: number, holds: (place: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
