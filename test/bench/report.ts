/** One line of the benchmark's table. `atLeast` or `atMost` is the target for `value`; without either it is only shown. */
export function line(work, detail, { value, unit = "", atLeast, atMost } = {}) {
  const shown = (amount) => `${Number(amount.toPrecision(3))}${unit}`;
  const [bound, limit] = atLeast === undefined ? ["at most", atMost] : ["at least", atLeast];
  const met = atLeast === undefined ? value <= atMost : value >= atLeast;
  const target = limit === undefined ? "" : `${bound} ${shown(limit)}: ${met ? "met" : "MISSED"}`;
  console.log(`| ${work} | ${detail} | ${value === undefined ? "" : shown(value)} | ${target} |`);
}

export const seconds = (amount) =>
  amount < 1 ? `${Number((1000 * amount).toPrecision(3))} ms` : `${Number(amount.toPrecision(3))} s`;

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
