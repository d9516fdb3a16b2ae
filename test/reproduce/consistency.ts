import { mean } from "simple-statistics";
import { withReports } from "../../shared/network/network.ts";
import { range } from "../support/networks.ts";
import { spmRoundWithConsistency } from "../support/spm.ts";
import { testContext } from "../support/workspace.ts";
import { networkFrom } from "./papers.ts";

const DRAWS = 3;

export const title = "Structural consistency of the SPM authors' networks";
export const note = `The mean of ${DRAWS} random tenths. The paper finds the bilayer network above each single one.`;

export async function run() {
  const network = await networkFrom("spm-2018.json");
  const { mirnas, diseases } = network.supplied;
  const [noMirnas, noDiseases] = [mirnas, diseases].map(({ length }) => new Float32Array(length));
  const noPairs = withReports(network, () => false);
  const networks = [
    ["Associations alone", { ...network, supplied: { mirnas: noMirnas, diseases: noDiseases } }],
    ["miRNA similarity alone", { ...noPairs, diseases: [] }],
    ["Disease similarity alone", { ...noPairs, mirnas: [] }],
    ["Associations and miRNA similarity", { ...network, supplied: { mirnas, diseases: noDiseases } }],
    ["Associations and disease similarity", { ...network, supplied: { mirnas: noMirnas, diseases } }],
    ["Bilayer", network, 0.581],
  ];
  const rows = networks.map(([name, layers, published]) => {
    const draws = range(DRAWS).map((draw) => spmRoundWithConsistency(layers, testContext(), draw).consistency);
    const meanOf = (kind) => (draws[0][kind].removed > 0 ? mean(draws.map((draw) => draw[kind].consistency)) : "");
    return [name, published, meanOf("overall"), meanOf("associations")];
  });
  return [["", "Published", "All links", "Associations only"], ...rows];
}
