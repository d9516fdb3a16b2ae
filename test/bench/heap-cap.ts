import { line } from "./report.ts";

// Local workerd has no memory limit, so V8 lets garbage pile up. Under a cap, what is live must fit or the process dies.
const HEAP_CAP_MIB = 32;
export const CAPPED = [`--max-old-space-size=${HEAP_CAP_MIB}`, "--max-semi-space-size=1"];

export function memoryLine(work, plain, capped, atMost) {
  const detail = `${Math.round(capped)} MB with the heap capped at ${HEAP_CAP_MIB} MiB`;
  line(`Memory of ${work}`, detail, { value: plain, unit: " MB", atMost });
}
