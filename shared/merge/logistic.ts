import { Matrix, solve } from "ml-matrix";

export interface Weights<Name extends string> {
  intercept: number;
  terms: Partial<Record<Name, number>>;
}

/** One entry per example in every array. */
export interface Examples<Name extends string> {
  features: Record<Name, Float32Array>;
  /** 1 or 0. */
  labels: Float32Array;
  /** How many examples each stands for. */
  counts: Float32Array;
}

/** What a weight is until the examples say otherwise, and the least that it may be. */
export interface Prior {
  usual: number;
  least: number;
}

/** How firmly a weight is held to its prior. It decides for a small dataset, and gives way as the examples grow. */
const RIDGE = 100;
const MAX_STEPS = 50;
const TOLERANCE = 1e-4;

interface Slope {
  loss: number;
  gradient: number[];
  /** Only the lower triangle is filled. */
  curvature: Float64Array[];
}

/** The intercept is weight 0, and has no column and no prior. */
function slopeAt(weights: number[], columns: Float32Array[], priors: Prior[], examples: Examples<string>): Slope {
  const { labels, counts } = examples;
  const size = weights.length;
  const gradient = weights.map((weight, at) => (at === 0 ? 0 : RIDGE * (weight - priors[at - 1].usual)));
  const curvature = weights.map((_, at) => new Float64Array(size).fill(at === 0 ? 0 : RIDGE, at, at + 1));
  let loss = gradient.reduce((sum, pull) => sum + (pull * pull) / (2 * RIDGE), 0);
  const values = new Float64Array(size).fill(1);
  for (let example = 0; example < labels.length; example++) {
    let logOdds = weights[0];
    for (let at = 1; at < size; at++) {
      values[at] = columns[at - 1][example];
      logOdds += weights[at] * values[at];
    }
    const tail = Math.exp(-Math.abs(logOdds));
    const chance = (logOdds > 0 ? 1 : tail) / (1 + tail);
    const count = counts[example];
    loss += count * (Math.max(logOdds, 0) + Math.log(1 + tail) - labels[example] * logOdds);
    for (let at = 0; at < size; at++) {
      gradient[at] += count * (chance - labels[example]) * values[at];
      const spread = count * chance * (1 - chance) * values[at];
      const row = curvature[at];
      for (let other = 0; other <= at; other++) row[other] += spread * values[other];
    }
  }
  return { loss, gradient, curvature };
}

/** Newton's step for the weights that are not pressed against their bound. */
function newtonStep(weights: number[], least: number[], { gradient, curvature }: Slope): number[] {
  let free = [...weights.keys()].filter((at) => weights[at] > least[at] || gradient[at] < 0);
  for (;;) {
    const system = new Matrix(free.map((a) => free.map((b) => curvature[Math.max(a, b)][Math.min(a, b)])));
    const solved = solve(system, Matrix.columnVector(free.map((at) => -gradient[at]))).to1DArray();
    const step = weights.map((_, at) => solved[free.indexOf(at)] ?? 0);
    const movable = free.filter((at) => weights[at] > least[at] || step[at] >= 0);
    if (movable.length === free.length) return step;
    free = movable;
  }
}

/** Ridge logistic regression with a lower bound on each weight. The examples must have both labels. */
export function fitLogistic<Name extends string>(
  examples: Examples<Name>,
  priorOf: Partial<Record<Name, Prior>>,
): Weights<Name> {
  const names = Object.keys(priorOf) as Name[];
  const priors = Object.values(priorOf) as Prior[];
  const columns = names.map((name) => examples.features[name]);
  const least = [Number.NEGATIVE_INFINITY, ...priors.map((prior) => prior.least)];
  const total = [0, 0];
  examples.labels.forEach((label, example) => {
    total[label] += examples.counts[example];
  });
  let weights = [Math.log(total[1] / total[0]), ...priors.map((prior) => Math.max(0, prior.least))];
  let slope = slopeAt(weights, columns, priors, examples);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const [from, { loss }] = [weights, slope];
    let step = newtonStep(from, least, slope);
    if (Math.max(...step.map(Math.abs)) < TOLERANCE) break;
    do {
      weights = from.map((weight, at) => Math.max(least[at], weight + step[at]));
      slope = slopeAt(weights, columns, priors, examples);
      step = step.map((change) => change / 2);
    } while (slope.loss > loss);
  }
  const terms = Object.fromEntries(names.map((name, at) => [name, weights[at + 1]]));
  return { intercept: weights[0], terms: terms as Weights<Name>["terms"] };
}
