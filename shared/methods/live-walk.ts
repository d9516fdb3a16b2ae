import type { Parameters } from "../dataset/parameters.ts";
import { sum } from "../linalg/matrix.ts";
import { SymmetricMatrix } from "../linalg/symmetric.ts";
import { Workspace } from "../linalg/workspace.ts";

const TOLERANCE = 1e-10;

// Enough for the slowest walk that the parameters allow, which keeps 0.9 of its mass at each step.
const MAX_STEPS = 220;

// Mass below this cannot change a score, and would decay into slow subnormal numbers.
const NEGLIGIBLE = 1e-25;

/**
 * MIDP from any seeds, at request time. It holds one triangle of the similarity matrix, 6.5 MB at 1,800 miRNAs.
 *
 * @example
 * const walk = await LiveWalk.create(kernels, file.rows, streamRows(store, file), parameters);
 * walk.scores([3, 17]);
 */
export class LiveWalk {
  private readonly similarity: SymmetricMatrix;
  /** One over each miRNA's summed similarity to the others, or 0 if it has no neighbour. */
  private readonly perSimilarity: Float64Array;
  private readonly input: Float32Array;
  private readonly output: Float32Array;

  private constructor(
    kernels: WebAssembly.Module,
    private readonly size: number,
    private readonly parameters: Pick<Parameters, "rQ" | "rU">,
  ) {
    const workspace = new Workspace(
      kernels,
      SymmetricMatrix.bytes(size) + 2 * size * Float32Array.BYTES_PER_ELEMENT + 1024,
    );
    this.similarity = new SymmetricMatrix(workspace, size);
    this.input = workspace.vector(size);
    this.output = workspace.vector(size);
    this.perSimilarity = new Float64Array(size);
  }

  /** `misimRows` are all rows of the symmetric miRNA similarity, in order. */
  static async create(
    kernels: WebAssembly.Module,
    mirnaCount: number,
    misimRows: AsyncIterable<Float32Array> | Iterable<Float32Array>,
    parameters: Pick<Parameters, "rQ" | "rU">,
  ): Promise<LiveWalk> {
    const walk = new LiveWalk(kernels, mirnaCount, parameters);
    let mirna = 0;
    for await (const row of misimRows) {
      const earlier = row.subarray(0, mirna);
      const total = sum(earlier) + sum(row.subarray(mirna + 1));
      walk.similarity.lowerRow(mirna).set(earlier);
      walk.perSimilarity[mirna++] = total > 0 ? 1 / total : 0;
    }
    return walk;
  }

  /** Each miRNA's share of the walk. A seed that is given twice counts once, and without seeds all scores are 0. */
  scores(seeds: number[]): Float32Array {
    const visits = this.visits(seeds, this.passedOn(seeds), "from");
    const total = sum(visits) || 1;
    return new Float32Array(visits.map((count) => count / total));
  }

  /** What each seed adds to the target's score, from one walk backwards. A repeated seed adds nothing more. */
  contributions(seeds: number[], target: number): Float64Array {
    const passedOn = this.passedOn(seeds);
    const total = sum(this.visits(seeds, passedOn, "from"));
    const visitsToTarget = this.visits([target], passedOn, "to");
    const counted = new Set<number>();
    return Float64Array.from(seeds, (seed) => {
      if (counted.has(seed)) return 0;
      counted.add(seed);
      return visitsToTarget[seed] / total;
    });
  }

  /** The share of its mass that each miRNA passes on, per unit of similarity. */
  private passedOn(seeds: number[]): Float64Array {
    const shares = this.perSimilarity.map((inverse) => this.parameters.rU * inverse);
    for (const seed of seeds) shares[seed] = this.parameters.rQ * this.perSimilarity[seed];
    return shares;
  }

  /** The expected visits to each miRNA of walks from `ends`, or the visits to `ends` of a walk from each miRNA. */
  private visits(ends: number[], passedOn: Float64Array, direction: "from" | "to"): Float64Array {
    const { similarity, size, input, output } = this;
    const forwards = direction === "from";
    const moving = new Float64Array(size);
    for (const end of ends) moving[end] = 1;
    const visits = moving.slice();
    const enough = TOLERANCE * sum(moving);
    for (let step = 0; step < MAX_STEPS && sum(moving) > enough; step++) {
      for (let mirna = 0; mirna < size; mirna++) {
        const mass = forwards ? moving[mirna] * passedOn[mirna] : moving[mirna];
        input[mirna] = mass < NEGLIGIBLE ? 0 : mass;
      }
      similarity.multiply(input, output);
      for (let mirna = 0; mirna < size; mirna++) {
        moving[mirna] = forwards ? output[mirna] : output[mirna] * passedOn[mirna];
        visits[mirna] += moving[mirna];
      }
    }
    return visits;
  }
}
