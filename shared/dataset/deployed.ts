/** Where the bucket keeps the manifest that the cron builds. */
export const DEPLOYED_DATASET_KEY = "dataset.json";

/** Begins a source that is an object of the bucket, and is followed by its key. */
export const STORED_PREFIX = "r2:";
