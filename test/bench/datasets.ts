import { buildInto, temporaryFolder } from "../support/cli.ts";
import { dataPath } from "../support/reference.ts";
import { timed } from "./report.ts";
import { writeSyntheticDataset } from "./synthetic.ts";

export const ALL_OF_HMDD = { mirnas: 1800, diseases: 2400, pairs: 50_000, rows: 90_000 };
const LIKE_V32 = { mirnas: 860, diseases: 810, pairs: 15_000, rows: 35_000 };

function builtOnce(name, manifestPath) {
  let built;
  const build = async () => {
    const [store, path] = [temporaryFolder(), manifestPath()];
    const { result, seconds } = await timed(() => buildInto(store, "--dataset", path, "--threads", "2"));
    return { name, path, store, manifest: result, seconds };
  };
  return () => (built ??= build());
}

export const usualRelease = process.env.MIRLINK_REFERENCE
  ? builtOnce("HMDD v3.2", () => dataPath("hmdd-3.2.json"))
  : builtOnce("a generated stand-in for HMDD v3.2", () => writeSyntheticDataset(temporaryFolder(), LIKE_V32));

export const largeRelease = builtOnce("1,800 × 2,400", () => writeSyntheticDataset(temporaryFolder(), ALL_OF_HMDD));
