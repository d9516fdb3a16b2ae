import { fileURLToPath } from "node:url";
import { run, temporaryFolder } from "../support/cli.ts";
import { ALL_OF_HMDD } from "./datasets.ts";
import { line, seconds } from "./report.ts";
import { writeSyntheticDataset } from "./synthetic.ts";

async function read(rows) {
  const manifest = writeSyntheticDataset(temporaryFolder(), { ...ALL_OF_HMDD, rows });
  const script = fileURLToPath(new URL("reading-process.ts", import.meta.url));
  const { status, stdout, stderr } = await run(process.execPath, [
    "--import",
    "tsx",
    script,
    manifest,
    temporaryFolder(),
  ]);
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export async function benchReading() {
  const [few, many] = [await read(ALL_OF_HMDD.rows), await read(10 * ALL_OF_HMDD.rows)];
  const target = { unit: "×", atMost: 10 };
  line("Time to read ten times the rows", `${seconds(many.seconds)} against ${seconds(few.seconds)} for 90,000`, {
    value: many.seconds / few.seconds,
    ...target,
  });
  line("Memory to read them", `${Math.round(many.megabytes)} MB against ${Math.round(few.megabytes)} MB`, {
    value: many.megabytes / few.megabytes,
    ...target,
  });
}
