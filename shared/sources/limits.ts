/** A source after gunzipping. MeSH's XML is about 300 MiB. */
export const MAX_CONTENT_BYTES = 1024 * 1024 * 1024;

/** A workbook after unzipping. It is read whole. HMDD v3.2 is 11 MiB. */
export const MAX_WORKBOOK_BYTES = 128 * 1024 * 1024;

/** A row of a 10,000-column matrix is about 200,000 characters. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Any text source but MeSH's XML. miRTarBase has a few million. */
export const MAX_LINES = 20_000_000;

/** All association files together. All of HMDD has 90,000. */
export const MAX_ASSOCIATION_ROWS = 2_000_000;

/**
 * A list of seeds or candidates, in rows times columns. A count matrix of all miRNAs in 1,000 samples has 2.7 million.
 * Its number of names has the API's limit.
 */
export const MAX_LIST_CELLS = 5_000_000;
export const MAX_LIST_BYTES = 32 * 1024 * 1024;

export const inMiB = (bytes: number): string => `${bytes / (1024 * 1024)} MiB`;

export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
