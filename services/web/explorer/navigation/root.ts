/** The explorer is served beside the API. */
export const ROOT = `${location.origin}/`;
