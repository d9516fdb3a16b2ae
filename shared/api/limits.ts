/** Names in one list: seeds, candidates, or either list of a request to resolve. miRBase has about 2,650. */
export const MAX_LIST_LENGTH = 5000;

/** Room for the longest list with a wide table beside it. */
export const MAX_BODY_BYTES = 4 * 1024 * 1024;

export const MAX_TABLE_COLUMNS = 1000;

/** Finding near misses is slow, so a list gets them for its first unknown names only. */
export const MAX_SUGGESTED_NAMES = 100;
