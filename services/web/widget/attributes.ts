export const TAG = "mirlink-ranking";

export const ATTRIBUTES = [
  "disease",
  "mirna",
  "method",
  "limit",
  "known",
  "release",
  "link-template",
  "theme",
] as const;

export type Attributes = Partial<Record<(typeof ATTRIBUTES)[number], string>>;
