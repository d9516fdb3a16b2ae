import { benchmarkNetwork, crossValidate, networkFrom } from "./papers.ts";

const ROUNDS = [1, 2, 5, 10, 20];

export const title = "Mean AUC of SPM over the 15 diseases, by its number of rounds";
export const note = "The paper finds that the AUC rises up to ten rounds, and hardly moves beyond.";

export async function run() {
  const networks = {
    "SPM authors' matrices": await networkFrom("spm-2018.json"),
    "HMDD v2.0 benchmark, MISIM from training pairs": await benchmarkNetwork(),
  };
  const table = [["", ...ROUNDS.map(String)]];
  for (const [name, network] of Object.entries(networks)) {
    const row = [name];
    for (const spmRounds of ROUNDS) row.push((await crossValidate(network, ["spm"], { spmRounds })).spm);
    table.push(row);
  }
  return table;
}
