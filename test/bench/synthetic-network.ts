import { seededRandom, shuffled } from "../../shared/random.ts";

// Proportions are those of HMDD v3.2, miRTarBase 4.5, DisGeNET and HumanNet.
const BRANCHES = 24;
const TOPICS = 8;
const FIRST_PMID = 15_000_000;
const LAST_PMID = 36_000_000;
const GENES_PER_MIRNA = 8;
const LINKS_PER_GENE = 12;

const range = (length) => Array.from({ length }, (_, index) => index);
const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const below = (random, count) => Math.floor(random() * count);

/** Draws from 0 up to `count`, with a chance of about one over the rank. */
function heavyTailed(random, count) {
  const head = 1 + count / 100;
  return Math.min(count - 1, Math.floor(head * ((1 + count / head) ** random() - 1)));
}

/** Headings with one or two parents each. Each heading comes after its parents. */
function hierarchy(random, count) {
  const headings = [];
  const headingAt = new Map();
  for (const index of range(count)) {
    const under = () => {
      const { treeNumbers } = headings[below(random, index)];
      return `${treeNumbers[below(random, treeNumbers.length)]}.${String(index).padStart(3, "0")}`;
    };
    const isBranch = index < Math.min(BRANCHES, count / 10);
    const treeNumbers = isBranch
      ? [`C${String(index + 1).padStart(2, "0")}`]
      : [...new Set(range(random() < 0.6 ? 2 : 1).map(under))];
    const id = `MESH:D${900_000 + index}`;
    const ancestors = {};
    for (const parts of treeNumbers.map((number) => number.split("."))) {
      for (let up = 1; up < parts.length; up++) {
        const ancestor = headingAt.get(parts.slice(0, -up).join("."));
        ancestors[ancestor] = Math.min(ancestors[ancestor] ?? up, up);
      }
    }
    for (const number of treeNumbers) headingAt.set(number, id);
    headings.push({ id, name: `Synthetic Disease ${index}`, treeNumbers, ancestors, genes: [] });
  }
  return headings;
}

/** Every node gets a pair. The rest favour popular nodes, and miRNAs of the topic of the disease's branch. */
function drawPairs(random, mirnas, diseases, count) {
  const byPopularity = shuffled(range(diseases.length), random);
  const pairs = new Set(
    range(Math.max(mirnas, diseases.length)).map((n) => (n % diseases.length) * mirnas + (n % mirnas)),
  );
  while (pairs.size < count) {
    const disease = byPopularity[heavyTailed(random, diseases.length)];
    const mirna = heavyTailed(random, mirnas);
    const topic = Number(diseases[disease].treeNumbers[0].slice(1, 3)) % TOPICS;
    if (mirna % TOPICS === topic || random() < 0.2) pairs.add(disease * mirnas + mirna);
  }
  return [...pairs];
}

function drawReports(random, mirnas, pairs, rows) {
  const pmid = () => FIRST_PMID + Math.floor(Math.sqrt(random()) * (LAST_PMID - FIRST_PMID));
  const pmidsOf = new Map(pairs.map((pair) => [pair, new Set([pmid()])]));
  const byAttention = shuffled(pairs, random);
  for (let count = pairs.length; count < rows; ) {
    const pmids = pmidsOf.get(byAttention[heavyTailed(random, pairs.length)]);
    count -= pmids.size - pmids.add(pmid()).size;
  }
  const reports = ascending(pairs).flatMap((pair) => ascending(pmidsOf.get(pair)).map((pmid) => ({ pair, pmid })));
  return {
    disease: Uint32Array.from(reports, ({ pair }) => Math.floor(pair / mirnas)),
    mirna: Uint32Array.from(reports, ({ pair }) => pair % mirnas),
    pmid: Uint32Array.from(reports, ({ pmid }) => pmid),
  };
}

function drawGeneLinks(random, genes) {
  const links = range(genes).map(() => new Map());
  for (const _ of range(genes * LINKS_PER_GENE)) {
    const [a, b, weight] = [below(random, genes), heavyTailed(random, genes), (1 + below(random, 100)) / 100];
    if (a === b) continue;
    links[a].set(b, weight);
    links[b].set(a, weight);
  }
  const start = new Uint32Array(genes + 1);
  for (const gene of range(genes)) start[gene + 1] = start[gene] + links[gene].size;
  return {
    start,
    neighbour: Uint32Array.from(links.flatMap((own) => [...own.keys()])),
    weight: Float32Array.from(links.flatMap((own) => [...own.values()])),
  };
}

/**
 * An HMDD-like network with heavy-tailed degrees and exactly these counts, where `rows` are its reports.
 * `headings` are its diseases and then a tenth more without pairs.
 */
export function syntheticNetwork({ mirnas, diseases, pairs, rows = pairs, seed = 1 }) {
  if (pairs < Math.max(mirnas, diseases) || pairs > (mirnas * diseases) / 2 || rows < pairs) {
    throw new RangeError("Every node needs a pair and every pair a row, and at most half of all pairs can be known.");
  }
  const random = seededRandom(seed, "synthetic network");
  const headings = hierarchy(random, Math.ceil(diseases * 1.1));
  const diseaseNodes = headings.slice(0, diseases);
  const genes = Math.ceil(mirnas * GENES_PER_MIRNA);
  const someGenes = (most, of) => ascending(range(1 + heavyTailed(random, most)).map(() => heavyTailed(random, of)));
  const diseaseGenes = Math.ceil(genes / 3);
  for (const disease of diseaseNodes) if (random() < 0.5) disease.genes = someGenes(100, diseaseGenes);
  const mirnaNodes = range(mirnas).map((mirna) => ({
    id: `hsa-mir-${10_000 + mirna}`,
    families: random() < 0.5 ? [`mir-${10_000 + (mirna % Math.ceil(mirnas / 6))}`] : [],
    clusters: Math.floor(mirna / 3) % 4 === 0 ? [`cluster ${Math.floor(mirna / 3)}`] : [],
    targets: random() < 0.6 ? someGenes(300, genes) : [],
  }));
  const reports = drawReports(random, mirnas, drawPairs(random, mirnas, diseaseNodes, pairs), rows);
  return {
    mirnas: mirnaNodes,
    diseases: diseaseNodes,
    reports,
    geneLinks: drawGeneLinks(random, diseaseGenes),
    headings,
  };
}
