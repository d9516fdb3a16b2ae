import autocannon from "autocannon";
import { build } from "esbuild";
import { packagePath } from "../../infra/package-path.ts";
import { startStack } from "../support/stack.ts";
import { usualRelease } from "./datasets.ts";
import { line, median, seconds, timed } from "./report.ts";

const CONNECTIONS = 8;
const ROUNDS = 3;
const ROUND_SECONDS = 4;
const DISEASES = 50;

/** Stands in for the gateway's script alone, so it has the same runtime, assets and bindings around it. */
async function trivialGateway() {
  const contents = 'import { Hono } from "hono"; export default new Hono().get("*", (c) => c.json({ ok: true }));';
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: packagePath() },
    bundle: true,
    format: "esm",
    write: false,
  });
  return (options) => ({ ...options, modules: [{ ...options.modules[0], contents: outputFiles[0].text }] });
}

async function load(url, paths) {
  const times = [];
  const run = autocannon({
    url,
    connections: CONNECTIONS,
    duration: ROUND_SECONDS,
    requests: paths.map((path) => ({ path })),
  });
  run.on("response", (_client, _status, _bytes, milliseconds) => times.push(milliseconds / 1000));
  const { non2xx, errors, duration } = await run;
  if (non2xx + errors > 0) throw new Error(`${non2xx + errors} requests failed.`);
  times.sort((a, b) => a - b);
  return { rate: times.length / duration, p50: median(times), p99: times[Math.floor(0.99 * times.length)] };
}

async function contestant(store, vars, change = (options) => options) {
  const stack = await startStack(store, {
    vars,
    limits: { requests: 1e9 },
    onOutput: (output) => output.resume(),
    adjust: (options, worker) =>
      worker === "gateway" ? { ...change(options), unsafeDirectSockets: [{ port: 0 }] } : options,
  });
  return { ...stack, doors: { served: stack.url, bare: (await stack.miniflare.unsafeGetDirectURL("mirlink")).origin } };
}

export async function benchServing() {
  const { name, store, manifest } = await usualRelease();
  const trivial = await contestant(store, {}, await trivialGateway());
  const uncached = await contestant(store, { RESPONSE_CACHE: "off" });
  const cached = await contestant(store, {});
  const mirna = manifest.dataset === "synthetic" ? "hsa-mir-10001" : "hsa-mir-21";
  const { results } = await (
    await fetch(`${cached.url}/v1/mirnas/${mirna}/diseases?known=include&limit=${DISEASES}`)
  ).json();
  const paths = results.map(({ disease }) => `/v1/diseases/${encodeURIComponent(disease.name)}/mirnas`);
  const first = await timed(async () => (await fetch(uncached.url + paths[0])).text());
  line("The first ranking of cold isolates", `${name}: ${seconds(first.seconds)}`);

  for (const [door, words] of [
    ["served", "as `serve` runs it"],
    ["bare", "straight to the worker"],
  ]) {
    // The contestants take turns, so a slow minute hits them alike. The first round warms them.
    const rounds = [];
    while (rounds.length <= ROUNDS) {
      const round = [];
      for (const { doors } of [trivial, uncached, cached]) round.push(await load(doors[door], paths));
      rounds.push(round);
    }
    const middle = (pick) => median(rounds.slice(1).map(pick));
    for (const [place, work, atLeast] of [
      [1, "Merged top 20, response cache off", 25],
      [2, "Merged top 20 from the response cache", 60],
    ]) {
      const [rate, p50, p99] = ["rate", "p50", "p99"].map((field) => middle((round) => round[place][field]));
      const detail = `${Math.round(rate)}/s against ${Math.round(middle(([{ rate }]) => rate))}/s; p50 ${seconds(p50)}, p99 ${seconds(p99)}`;
      const value = middle((round) => (100 * round[place].rate) / round[0].rate);
      line(`${work}, ${words}`, detail, { value, unit: "%", atLeast });
    }
  }
  await Promise.all([trivial, uncached, cached].map(({ stop }) => stop()));
}
