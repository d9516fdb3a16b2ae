import { benchmarkNetwork, crossValidate, networkFrom, withLeakedMisim } from "./papers.ts";

const PUBLISHED = { rwrmda: 0.799, hdmp: 0.816, rlsmda: 0.826, chen: 0.652, midp: 0.862, spm: 0.914 };
const METHODS = ["popularity", ...Object.keys(PUBLISHED)];

export const title = "Mean AUC over the papers' 15 diseases, in five folds";
export const note = "MISIM is made from the pairs, so computing it before the split gives a method the answers.";

export async function run() {
  const benchmark = await benchmarkNetwork();
  const rows = {
    Published: PUBLISHED,
    "HMDD v2.0 benchmark, MISIM from all pairs": await crossValidate(withLeakedMisim(benchmark), METHODS),
    "HMDD v2.0 benchmark, MISIM from training pairs": await crossValidate(benchmark, METHODS),
    "SPM authors' matrices, made from all pairs": await crossValidate(await networkFrom("spm-2018.json"), METHODS),
  };
  return [
    ["", ...METHODS],
    ...Object.entries(rows).map(([name, aucs]) => [name, ...METHODS.map((each) => aucs[each])]),
  ];
}
