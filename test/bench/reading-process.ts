// Runs a build's reading steps in a process of their own, and prints what they cost.
import { loadDataset } from "../../infra/dataset/load.ts";
import { FolderStore } from "../../infra/store/folder.ts";
import { readingStages } from "../../shared/pipeline/reading-steps.ts";
import { testWorkspace } from "../support/workspace.ts";
import { peakGrowth } from "./peak.ts";
import { timed } from "./report.ts";

const [dataset, folder] = process.argv.slice(2);
const { plan, openSource } = await loadDataset({ dataset });
const context = { plan, openSource, store: new FolderStore(folder), workspace: testWorkspace() };
const { result, seconds } = await timed(() =>
  peakGrowth(process.pid, async () => {
    for (const step of readingStages().flat()) await context.workspace.scratch(() => step.run(context));
  }),
);
console.log(JSON.stringify({ megabytes: result, seconds }));
