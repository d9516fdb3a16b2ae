/** Names the current release: a KV value, or a file in a folder store. */
export interface Pointer {
  get(): Promise<string | undefined>;
  set(id: string): Promise<void>;
}

export const POINTER_KEY = "current";
