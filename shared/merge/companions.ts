import type { Network } from "../network/network.ts";
import { papersOf } from "./papers.ts";

interface Company {
  members: number[];
  /** What it adds to the tie between any two members. */
  tie: number;
}

/** The miRNAs of one paper, family or cluster. */
function companiesOf({ mirnas, reports }: Network): Company[] {
  const kin = new Map<string, Company>();
  mirnas.forEach(({ families, clusters }, mirna) => {
    for (const label of [...families.map((name) => `family ${name}`), ...clusters.map((name) => `cluster ${name}`)]) {
      const company = kin.get(label) ?? { members: [], tie: 1 };
      kin.set(label, company);
      company.members.push(mirna);
    }
  });
  const companies = [...kin.values()].filter(({ members }) => members.length > 1);
  for (const paper of papersOf(reports)) {
    const members = new Set(paper.map((report) => reports.mirna[report]));
    if (members.size > 1) companies.push({ members: [...members], tie: 1 / members.size });
  }
  return companies;
}

/**
 * For a set of miRNAs, each miRNA's closeness to it: the root of the share of its ties that lead into the set. The
 * array is overwritten by the next call, so copy what must last.
 */
export function companionRows(network: Network): (set: number[]) => Float32Array {
  const companies = companiesOf(network);
  const joined = network.mirnas.map((): number[] => []);
  const allTies = new Float64Array(joined.length).fill(1);
  companies.forEach(({ members, tie }, company) => {
    for (const mirna of members) {
      joined[mirna].push(company);
      allTies[mirna] += tie * (members.length - 1);
    }
  });
  const membersInSet = new Uint32Array(companies.length);
  const ties = new Float32Array(joined.length);
  return (set) => {
    membersInSet.fill(0);
    for (const mirna of set) for (const company of joined[mirna]) membersInSet[company]++;
    ties.fill(0);
    for (let company = 0; company < companies.length; company++) {
      if (membersInSet[company] === 0) continue;
      const { members, tie } = companies[company];
      for (const mirna of members) ties[mirna] += tie * membersInSet[company];
    }
    for (let mirna = 0; mirna < ties.length; mirna++) ties[mirna] = Math.sqrt(ties[mirna] / allTies[mirna]);
    return ties;
  };
}
