import { readFileSync, writeFileSync } from "node:fs";

const megabytes = (pid, field) =>
  (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) / 1e6;

/** Returns a function for how far a process's resident memory has risen, in MB. Unlike a heap figure, it includes Wasm. */
export function watchPeak(pid) {
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const start = megabytes(pid, "VmRSS");
  return () => megabytes(pid, "VmHWM") - start;
}

export async function peakGrowth(pid, work) {
  const growth = watchPeak(pid);
  await work();
  return growth();
}
