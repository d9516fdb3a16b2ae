/** A fault in what a user supplied. Its message is shown as it is, and trying again cannot help. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A stored object that is missing, damaged or of a format this version cannot read. */
export class StoreError extends Error {
  override readonly name: string = "StoreError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
