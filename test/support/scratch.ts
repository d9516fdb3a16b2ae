import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default async function setUp() {
  const folder = await mkdtemp(join(tmpdir(), "mirlink-tests-"));
  process.env.MIRLINK_TEST_SCRATCH = folder;
  return () => rm(folder, { recursive: true, force: true });
}
