import { pairsOf } from "../network/pairs.ts";
import { groupsOf } from "../similarity/groups.ts";
import { misimMatrix } from "../similarity/misim.ts";
import { defineMethod, type Method } from "./method.ts";

const NEIGHBOURS = 20;
const GROUP_BONUS = 1 / 4;

// Equal similarities may differ in their last bits, by the order in which they were added up.
const TIED = 1e-6;

/** The nearest other miRNAs and their similarities. Those tied for the last places share them equally. */
function nearest(similarities: Float32Array, candidate: number): [neighbour: number, weight: number][] {
  const others = similarities.with(candidate, 0);
  const cutoff = others.toSorted().at(-NEIGHBOURS) ?? 0;
  const closer: number[] = [];
  const tied: number[] = [];
  others.forEach((similarity, other) => {
    if (similarity > cutoff * (1 + TIED)) closer.push(other);
    else if (similarity > cutoff * (1 - TIED)) tied.push(other);
  });
  const share = (NEIGHBOURS - closer.length) / tied.length;
  return [
    ...closer.map((other): [number, number] => [other, others[other]]),
    ...tied.map((other): [number, number] => [other, share * others[other]]),
  ];
}

/**
 * HDMP (Xuan et al. 2013): the summed similarity of a candidate's nearest miRNAs that are known for the disease. A
 * neighbour in the candidate's family or cluster counts for more, the more of that group is known for the disease.
 */
export const hdmp: Method = defineMethod("hdmp", (network, { workspace }) => {
  const { mirnas, diseases } = network;
  const { diseasesOf } = pairsOf(network);
  const scores = workspace.matrix(diseases.length, mirnas.length);
  const similarity = misimMatrix(network, workspace);
  const groupings = [
    groupsOf(mirnas.map(({ families }) => families)),
    groupsOf(mirnas.map(({ clusters }) => clusters)),
  ];
  const knownShares = groupings.map(() => new Float64Array(diseases.length));

  for (let candidate = 0; candidate < mirnas.length; candidate++) {
    const groups = groupings.map((grouping) => grouping[candidate]);
    groups.forEach((members, kind) => {
      const shares = knownShares[kind].fill(0);
      for (const member of members) for (const disease of diseasesOf[member]) shares[disease] += 1 / members.length;
    });
    for (const [neighbour, weight] of nearest(similarity.row(candidate), candidate)) {
      const sharedGroups = knownShares.filter((_, kind) => groups[kind].includes(neighbour));
      for (const disease of diseasesOf[neighbour]) {
        const support = sharedGroups.reduce((value, shares) => value * (1 + GROUP_BONUS * shares[disease]), weight);
        scores.set(disease, candidate, scores.get(disease, candidate) + support);
      }
    }
  }
  return scores;
});
