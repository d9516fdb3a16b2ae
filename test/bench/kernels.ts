import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { bilayerOf } from "../../shared/methods/bilayer.ts";
import { randomTenth, removeLinks } from "../../shared/methods/link-removal.ts";
import { LiveWalk } from "../../shared/methods/live-walk.ts";
import { spmRound } from "../../shared/methods/spm.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { seededRandom } from "../../shared/random.ts";
import { combinedMatrix, semanticMatrix } from "../../shared/similarity/matrices.ts";
import { misimMatrix } from "../../shared/similarity/misim.ts";
import { range } from "../support/networks.ts";
import { kernels, relativeError, rowsOf, testContext } from "../support/workspace.ts";
import { syntheticNetwork } from "./synthetic-network.ts";

const SPM_PAPER = { mirnas: 577, diseases: 336, pairs: 6313 };
const ALL_OF_HMDD = { mirnas: 1800, diseases: 2400, pairs: 50_000 };
const QUICK_RUNS = 7;
const SLOW_RUNS = 2;

function fastest(runs, work) {
  let result;
  const times = range(runs).map(() => {
    const start = performance.now();
    result = work();
    return (performance.now() - start) / 1000;
  });
  return { seconds: Math.min(...times), result };
}

/** A time counts only if the work gave the same answer. */
function secondsOf(rival, ours) {
  const error = relativeError(ours.result, rival.result);
  if (!(error < 1e-3)) throw new Error(`The benchmark's answers differ by ${error}.`);
  return rival.seconds;
}

/** Every contestant starts from ready-made similarities, and loses the same links. */
function spmProblem() {
  const { workspace, parameters } = testContext();
  const bare = syntheticNetwork(SPM_PAPER);
  const supplied = {
    mirnas: combinedMatrix(bare, workspace, parameters).values,
    diseases: semanticMatrix(bare, workspace).values,
  };
  const network = { ...bare, supplied };
  const choice = () => randomTenth(seededRandom(1, "benchmark"));
  const bilayer = bilayerOf(network, workspace, parameters);
  const nodes = range(bilayer.size);
  const inFull = () => {
    const rows = nodes.map((node) => bilayer.lowerRow(node));
    return new Matrix(nodes.map((a) => nodes.map((b) => rows[Math.max(a, b)][Math.min(a, b)])));
  };
  const whole = inFull();
  removeLinks(workspace, bilayer, choice());
  return { network, choice, whole, rest: inFull() };
}

const decomposition = (matrix) => new EigenvalueDecomposition(matrix, { assumeSymmetric: true });

function mlMatrixRound({ whole, rest }) {
  const vectors = decomposition(rest).eigenvectorMatrix;
  const values = whole.mmul(vectors).mul(vectors).sum("column");
  const mirnas = vectors.subMatrixRow(range(SPM_PAPER.mirnas));
  const diseases = vectors.subMatrixRow(range(whole.rows).slice(SPM_PAPER.mirnas));
  return diseases.mulRowVector(values).mmul(mirnas.transpose()).getRow(0);
}

function numpyRound({ whole, rest }) {
  if (spawnSync("python3", ["-c", "import numpy"]).status !== 0) {
    console.error("NumPy is skipped, since python3 cannot import it.");
    return undefined;
  }
  // A forced core type would hold OpenBLAS to slower instructions than the machine has.
  const { OPENBLAS_CORETYPE: _type, OPENBLAS_L2_SIZE: _size, ...env } = process.env;
  const script = fileURLToPath(new URL("kernels.py", import.meta.url));
  const output = execFileSync("python3", [script, ...[whole.rows, SPM_PAPER.mirnas, QUICK_RUNS].map(String)], {
    input: Float32Array.from([whole, rest].flatMap((matrix) => matrix.to1DArray())),
    env: { ...env, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1", MKL_NUM_THREADS: "1", VECLIB_MAXIMUM_THREADS: "1" },
    encoding: "utf8",
  });
  return JSON.parse(output);
}

function benchSpmRound() {
  const problem = spmProblem();
  const context = testContext();
  const ours = fastest(QUICK_RUNS, () =>
    context.workspace.scratch(() => spmRound(problem.network, context, problem.choice()).row(0).slice()),
  );
  const numpy = numpyRound(problem);
  return {
    nodes: problem.whole.rows,
    seconds: ours.seconds,
    mlMatrixSeconds: secondsOf(
      fastest(SLOW_RUNS, () => mlMatrixRound(problem)),
      ours,
    ),
    numpySeconds: numpy && secondsOf(numpy, ours),
  };
}

/** The same series as the live walk sums, to the same tolerance. `arrivals` is the transposed transition matrix. */
function mlMatrixWalk(arrivals, seeds, { rQ, rU }) {
  let moving = Matrix.columnVector(range(arrivals.rows).map((mirna) => Number(seeds.includes(mirna))));
  const passedOn = Matrix.mul(moving, rQ - rU).add(rU);
  const visits = moving.clone();
  while (moving.sum() > 1e-10 * seeds.length) {
    moving = arrivals.mmul(moving.mul(passedOn));
    visits.add(moving);
  }
  return visits.div(visits.sum()).to1DArray();
}

async function benchLiveWalk() {
  const { workspace, parameters } = testContext();
  const network = syntheticNetwork(ALL_OF_HMDD);
  const seeds = pairsOf(network).mirnasOf.find((mirnas) => mirnas.length >= 40);
  const misim = misimMatrix(network, workspace);
  const walk = await LiveWalk.create(
    kernels,
    misim.rows,
    range(misim.rows).map((row) => misim.row(row)),
    parameters,
  );
  const arrivals = new Matrix(rowsOf(misim).map((row, mirna) => row.with(mirna, 0)));
  arrivals.divRowVector(arrivals.sum("column").map((total) => total || 1));
  const ours = fastest(QUICK_RUNS, () => walk.scores(seeds));
  const rival = fastest(QUICK_RUNS, () => mlMatrixWalk(arrivals, seeds, parameters));
  return { mirnas: misim.rows, seeds: seeds.length, seconds: ours.seconds, mlMatrixSeconds: secondsOf(rival, ours) };
}

/** The fastest of a few runs each, on one thread. `numpySeconds` is undefined without NumPy. */
export async function benchKernels() {
  const liveWalk = await benchLiveWalk();
  return { spmRound: benchSpmRound(), liveWalk };
}

/** One ml-matrix eigendecomposition at n = 913, the unit in which a whole build is measured. */
export function mlMatrixEigenSeconds() {
  const { rest } = spmProblem();
  return fastest(SLOW_RUNS, () => decomposition(rest)).seconds;
}
