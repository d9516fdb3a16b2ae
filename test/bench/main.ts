import { availableParallelism, cpus } from "node:os";
import setUpScratch from "../support/scratch.ts";
import { benchBuildMemory } from "./build-memory.ts";
import { largeRelease, usualRelease } from "./datasets.ts";
import { benchKernels, mlMatrixEigenSeconds } from "./kernels.ts";
import { benchReading } from "./reading.ts";
import { line, seconds } from "./report.ts";
import { benchServing } from "./serving.ts";
import { benchServingMemory } from "./serving-memory.ts";

const against = (ours, theirs) => `${seconds(ours)} against ${seconds(theirs)}`;

function speedUp(work, { seconds: ours, mlMatrixSeconds }, atLeast) {
  line(`${work}, speed against ml-matrix`, against(ours, mlMatrixSeconds), {
    value: mlMatrixSeconds / ours,
    unit: "×",
    atLeast,
  });
}

async function kernels() {
  const { spmRound, liveWalk } = await benchKernels();
  speedUp(`One SPM round at n = ${spmRound.nodes}`, spmRound, 8);
  const { seconds: ours, numpySeconds } = spmRound;
  if (numpySeconds)
    line("The same, time against NumPy", against(ours, numpySeconds), {
      value: ours / numpySeconds,
      unit: "×",
      atMost: 3,
    });
  speedUp(`A live walk at ${liveWalk.mirnas} miRNAs`, liveWalk, 10);
}

async function build() {
  const unit = mlMatrixEigenSeconds();
  const usual = await usualRelease();
  const work = `CLI build of ${usual.name} on two threads, in ml-matrix eigendecompositions`;
  line(work, against(usual.seconds, unit), { value: usual.seconds / unit, atMost: 30 });
  const large = await largeRelease();
  line(`CLI build of ${large.name} on two threads`, seconds(large.seconds));
}

const PARTS = {
  kernels,
  build,
  serving: benchServing,
  "build-memory": benchBuildMemory,
  "serving-memory": benchServingMemory,
  reading: benchReading,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (chosen.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log("| Work | Measured | Result | Target |\n|---|---|---|---|");
const removeScratch = await setUpScratch();
try {
  for (const part of chosen) await PARTS[part]();
} finally {
  await removeScratch();
}
