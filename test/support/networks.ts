import fc from "fast-check";
import { pairsOf } from "../../shared/network/pairs.ts";
import { seededRandom } from "../../shared/random.ts";

export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * A network from `[disease, mirna, pmid?]` entries in any order. `mirnas` and `diseases` are counts, or lists of each
 * node's fields.
 */
export function networkOf({ mirnas, diseases, pairs, ...rest }) {
  const nodes = (list) => (Array.isArray(list) ? list : range(list).map(() => ({})));
  const distinct = new Map(
    pairs.map(([disease, mirna, pmid = 0]) => [`${disease} ${mirna} ${pmid}`, [disease, mirna, pmid]]),
  );
  const reports = [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const [disease, mirna, pmid] = range(3).map((column) => Uint32Array.from(reports, (report) => report[column]));
  return {
    mirnas: nodes(mirnas).map((node, n) => ({
      id: `hsa-mir-${n + 1}`,
      families: [],
      clusters: [],
      targets: [],
      ...node,
    })),
    diseases: nodes(diseases).map((node, n) => ({
      id: `LOCAL:${n}`,
      name: `Disease ${n}`,
      ancestors: {},
      genes: [],
      ...node,
    })),
    ...rest,
    reports: { disease, mirna, pmid },
  };
}

/** The known pairs as `[disease, mirna]`. */
export const pairList = (network) =>
  pairsOf(network).mirnasOf.flatMap((mirnas, disease) => mirnas.map((mirna) => [disease, mirna]));

/** Symmetric gene links from `[gene, gene, weight]` entries. */
export function geneLinksOf(geneCount, links) {
  const both = links
    .flatMap(([a, b, weight]) => [
      [a, b, weight],
      [b, a, weight],
    ])
    .sort((a, b) => a[0] - b[0]);
  return {
    start: Uint32Array.from(range(geneCount + 1), (gene) => both.filter(([from]) => from < gene).length),
    neighbour: Uint32Array.from(both, ([, to]) => to),
    weight: Float32Array.from(both, ([, , weight]) => weight),
  };
}

/**
 * Node n is in block n % `blocks`. Most pairs inside a block are known and few outside it, and every kind of annotation
 * follows the blocks.
 */
export function plantedNetwork({ blocks = 3, mirnas = 75, diseases = 36, seed = 1 } = {}) {
  const random = seededRandom(seed, "planted network");
  const genes = 10 * blocks;
  const genesOf = (node) => range(genes).filter((gene) => random() < (gene % blocks === node % blocks ? 0.3 : 0.03));
  return networkOf({
    mirnas: range(mirnas).map((mirna) => ({
      families: random() < 0.5 ? [`family ${mirna % (2 * blocks)}`] : [],
      clusters: random() < 0.3 ? [`cluster ${mirna % (3 * blocks)}`] : [],
      targets: genesOf(mirna),
    })),
    diseases: range(diseases).map((disease) => ({
      ancestors: { [`group ${disease % (2 * blocks)}`]: 1, [`block ${disease % blocks}`]: 2, root: 3 + (disease % 4) },
      genes: random() < 0.5 ? genesOf(disease) : [],
    })),
    pairs: range(diseases).flatMap((disease) =>
      range(mirnas)
        .filter((mirna) => random() < (mirna % blocks === disease % blocks ? 0.6 : 0.02))
        .map((mirna) => [disease, mirna, 1 + Math.floor(random() * 1000)]),
    ),
    geneLinks: geneLinksOf(
      genes,
      range(genes - blocks).map((gene) => [gene, gene + blocks, random()]),
    ),
  });
}

/** The same network with its nodes in another order: new node n is old node `order[n]`. */
export function relabelled(network, mirnaOrder, diseaseOrder) {
  return networkOf({
    mirnas: mirnaOrder.map((old) => network.mirnas[old]),
    diseases: diseaseOrder.map((old) => network.diseases[old]),
    pairs: pairList(network).map(([disease, mirna]) => [diseaseOrder.indexOf(disease), mirnaOrder.indexOf(mirna)]),
    geneLinks: network.geneLinks,
  });
}

/** Small networks of any shape, with nodes that have no pair or no neighbour. */
export const arbitraryNetwork = fc
  .tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 9 }))
  .chain(([mirnas, diseases]) =>
    fc
      .record({
        diseases: fc.array(
          fc.record({
            ancestors: fc.dictionary(fc.constantFrom("a", "b", "c", "d"), fc.integer({ min: 1, max: 4 }), {
              maxKeys: 3,
            }),
          }),
          { minLength: diseases, maxLength: diseases },
        ),
        pairs: fc.array(fc.tuple(fc.nat(diseases - 1), fc.nat(mirnas - 1)), { maxLength: 40, size: "max" }),
      })
      .map((parts) => networkOf({ mirnas, ...parts })),
  );
