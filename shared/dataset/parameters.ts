import * as z from "zod";

const share = z.number().min(0).max(1);
// A walk that passes on nearly all of its mass converges too slowly for a request.
const onward = z.number().gt(0).max(0.9);

/** The methods' settings, under the papers' symbols and with the papers' values as defaults. */
export const parametersSchema = z.strictObject({
  /** MIDP: the share of its mass that a known miRNA passes on. */
  rQ: onward.default(0.4),
  /** MIDP: the share that any other miRNA passes on. */
  rU: onward.default(0.1),
  /** MIDPE: the chance that a step from a disease crosses to its miRNAs. */
  alpha: z.number().gt(0).lt(1).default(0.9),
  /** MIDPE: the chance of a restart. */
  gamma: z.number().min(0.1).lt(1).default(0.8),
  spmRounds: z.int().min(1).max(50).default(10),
  /** SPM's miRNA similarity: the weights of its four parts, scaled to sum 1 over the parts that have a source. */
  spmTargets: share.default(0.2),
  spmFamily: share.default(0.1),
  spmCluster: share.default(0.2),
  spmMisim: share.default(0.5),
  /** SPM uses every eigenpair up to this many nodes, and the leading `spmEigenpairs` above. */
  spmExactUpTo: z.int().min(0).max(4000).default(2000),
  spmEigenpairs: z.int().min(1).max(1024).default(512),
});

export type Parameters = z.infer<typeof parametersSchema>;

export const DEFAULT_PARAMETERS: Parameters = parametersSchema.parse({});
