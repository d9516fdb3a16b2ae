import { loadDataset } from "../../infra/dataset/load.ts";
import { readCorpus } from "../../shared/corpus/read.ts";

/** Reads a shipped dataset by its name, or a manifest by its path. */
export async function corpusFrom(dataset) {
  const { plan, openSource } = await loadDataset({ dataset });
  return readCorpus(plan, openSource);
}
