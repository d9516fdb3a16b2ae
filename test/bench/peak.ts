import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const megabytes = (pid, field) =>
  (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) / 1e6;

/** How far a process's resident memory rises during some work, in MB. Unlike a heap figure, it includes Wasm. */
export async function peakGrowth(pid, work) {
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  const start = megabytes(pid, "VmRSS");
  await work();
  return megabytes(pid, "VmHWM") - start;
}

const workerds = () =>
  readdirSync("/proc/self/task")
    .flatMap((task) => readFileSync(`/proc/self/task/${task}/children`, "utf8").split(" "))
    .filter((pid) => pid && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("workerd"));

/** Starts a runtime, and adds the `pid` of its workerd. */
export async function withPid(start) {
  const before = workerds();
  const runtime = await start();
  return { ...runtime, pid: workerds().find((pid) => !before.includes(pid)) };
}
