import { type Network, type Reports, withReports } from "../network/network.ts";
import { pairsOf } from "../network/pairs.ts";
import { seededRandom } from "../random.ts";

/** A network's reports, parted into those to learn from and those to find. */
export interface Split {
  whole: Network;
  training: Network;
  /** Each training disease's number in the whole network. */
  diseaseNumbers: number[];
  /** By training disease, the miRNAs that only held-out reports link to it. All miRNA numbers are the training network's. */
  heldOut: number[][];
  /** By training disease, the miRNAs that are neither hits nor misses: known ones, and those set aside. */
  closed: number[][];
  /** The held-out miRNAs of the diseases that are no training nodes, by their number in the whole network. */
  unseen: Map<number, number[]>;
  /** The number of held-out pairs whose disease or miRNA is no training node. */
  outside: number;
}

export type Role = "training" | "held out" | "set aside";

function submatrix(square: Float32Array | undefined, size: number, kept: number[]): Float32Array | undefined {
  if (!square || kept.length === size) return square;
  const part = new Float32Array(kept.length * kept.length);
  let at = 0;
  for (const row of kept) for (const column of kept) part[at++] = square[row * size + column];
  return part;
}

/** Each old node number's new one, or -1. */
function renumbering(size: number, kept: number[]): Int32Array {
  const numbers = new Int32Array(size).fill(-1);
  kept.forEach((node, number) => {
    numbers[node] = number;
  });
  return numbers;
}

/** Nodes come from the training reports alone, but for the kinds in `keepAll`. */
export function splitNetwork(
  whole: Network,
  roleOf: (report: number) => Role,
  keepAll: ("mirnas" | "diseases")[] = [],
): Split {
  const withRole = (role: Role): Network => withReports(whole, (report) => roleOf(report) === role);
  const { reports } = withRole("training");
  const nodesOf = (kind: "mirnas" | "diseases", used: Uint32Array): number[] =>
    keepAll.includes(kind) ? [...whole[kind].keys()] : [...new Set(used)].sort((a, b) => a - b);
  const mirnaNumbers = nodesOf("mirnas", reports.mirna);
  const diseaseNumbers = nodesOf("diseases", reports.disease);
  const newMirna = renumbering(whole.mirnas.length, mirnaNumbers);
  const newDisease = renumbering(whole.diseases.length, diseaseNumbers);
  const training: Network = {
    mirnas: mirnaNumbers.map((mirna) => whole.mirnas[mirna]),
    diseases: diseaseNumbers.map((disease) => whole.diseases[disease]),
    reports: {
      disease: reports.disease.map((disease) => newDisease[disease]),
      mirna: reports.mirna.map((mirna) => newMirna[mirna]),
      pmid: reports.pmid,
    },
    geneLinks: whole.geneLinks,
    supplied: whole.supplied && {
      mirnas: submatrix(whole.supplied.mirnas, whole.mirnas.length, mirnaNumbers),
      diseases: submatrix(whole.supplied.diseases, whole.diseases.length, diseaseNumbers),
    },
  };

  const split: Split = { whole, training, diseaseNumbers, heldOut: [], closed: [], unseen: new Map(), outside: 0 };
  const renumbered = (mirnas: number[]): number[] => mirnas.map((mirna) => newMirna[mirna]).filter((at) => at >= 0);
  const closedOf = pairsOf(withReports(whole, (report) => roleOf(report) !== "held out")).mirnasOf;
  pairsOf(withRole("held out")).mirnasOf.forEach((reported, disease) => {
    const closed = new Set(closedOf[disease]);
    const added = reported.filter((mirna) => !closed.has(mirna));
    const rankable = renumbered(added);
    if (newDisease[disease] >= 0) {
      split.heldOut.push(rankable);
      split.closed.push(renumbered(closedOf[disease]));
      split.outside += added.length - rankable.length;
    } else {
      if (rankable.length > 0) split.unseen.set(disease, rankable);
      split.outside += added.length;
    }
  });
  return split;
}

/** Trains on papers up to a PMID and holds out the later ones. An undated report may be on either side, so is on none. */
export function splitByPmid(network: Network, cutPmid: number): Split {
  const { pmid } = network.reports;
  return splitNetwork(network, (report) => {
    if (pmid[report] === 0) return "set aside";
    return pmid[report] <= cutPmid ? "training" : "held out";
  });
}

/** One number per report, counting up from 0, that the reports of a pair share. */
export function pairNumbers({ disease, mirna }: Reports): Uint32Array {
  let pair = -1;
  return disease.map((_, at) => (disease[at] === disease[at - 1] && mirna[at] === mirna[at - 1] ? pair : ++pair));
}

const TRAINING_SHARE = 0.65;

/** The PMID that parts the older reports from the newest third. There is none if most reports are undated. */
export function usualCut({ reports }: Network): number | undefined {
  const dated = reports.pmid.filter((pmid) => pmid > 0).sort();
  const cut = dated[Math.floor(TRAINING_SHARE * (dated.length - 1))];
  return 2 * dated.length >= reports.pmid.length && cut < dated[dated.length - 1] ? cut : undefined;
}

/** The split that the merge's weights are learnt from: by date if the network has dates, or else at random. */
export function fittingSplit(network: Network, seed: number): Split {
  const cut = usualCut(network);
  if (cut !== undefined) return splitByPmid(network, cut);
  const random = seededRandom(seed, "fitting split");
  const pairOf = pairNumbers(network.reports);
  const draws = Float64Array.from(pairOf, random);
  // The first pair always trains, so that the methods are never given an empty network.
  const trains = (pair: number): boolean => pair === 0 || draws[pair] < TRAINING_SHARE;
  return splitNetwork(network, (report) => (trains(pairOf[report]) ? "training" : "held out"));
}
