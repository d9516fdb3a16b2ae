import { missesOf } from "../../shared/evaluation/held-out.ts";
import { auc, placingsOf } from "../../shared/evaluation/placings.ts";
import { splitNetwork } from "../../shared/merge/split.ts";
import { METHODS } from "../../shared/methods/registry.ts";
import { pairsOf } from "../../shared/network/pairs.ts";
import { testContext } from "../support/workspace.ts";
import { benchmarkNetwork, isNamed, withLeakedMisim } from "./papers.ts";

const PUBLISHED = { "Breast Neoplasms": 0.82, "Colorectal Neoplasms": 0.83, "Carcinoma, Hepatocellular": 0.8 };

export const title = "AUC of MIDPE for a cancer whose pairs are all removed";
export const note = "On the HMDD v2.0 benchmark. The published values are approximate.";

function aucWithout(network, name, method) {
  const { mirnasOf } = pairsOf(network);
  const byPairs = [...mirnasOf.keys()].sort((a, b) => mirnasOf[b].length - mirnasOf[a].length);
  const disease = byPairs.find((each) => isNamed(network.diseases[each], name));
  const roleOf = (report) => (network.reports.disease[report] === disease ? "held out" : "training");
  const split = splitNetwork(network, roleOf, ["mirnas", "diseases"]);
  const scores = METHODS[method].score(split.training, testContext()).row(disease);
  return auc(placingsOf(scores, split.heldOut[disease], missesOf(split, disease)));
}

export async function run() {
  const network = await benchmarkNetwork();
  const leaked = withLeakedMisim(network);
  return [
    ["", "Published", "MISIM from all pairs", "MISIM from training pairs", "popularity"],
    ...Object.entries(PUBLISHED).map(([name, published]) => [
      name,
      published,
      aucWithout(leaked, name, "midpe"),
      aucWithout(network, name, "midpe"),
      aucWithout(network, name, "popularity"),
    ]),
  ];
}
