/** Marks a release that an operator has moved the pointer away from. No build makes it current again. */
export const retiredKey = (id: string): string => `retired/${id}`;

export const RETIRED_MARK = new TextEncoder().encode("An operator replaced this release.\n") as Uint8Array<ArrayBuffer>;
