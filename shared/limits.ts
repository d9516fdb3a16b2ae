/** miRNAs and diseases together. All of HMDD has about 4,200. */
export const MAX_NODES = 10_000;

/** A source file as it is stored, so before gunzipping. MeSH's plain XML is about 300 MB. */
export const MAX_SOURCE_BYTES = 1024 * 1024 * 1024;

/** The matrix arena of a build inside a Worker, whose isolate has 128 MB in all. */
export const WORKER_ARENA_BYTES = 64 * 1024 * 1024;

/** The arena of each of the CLI's threads. Only the part that is used costs memory. */
export const CLI_ARENA_BYTES = 2000 * 1024 * 1024;
