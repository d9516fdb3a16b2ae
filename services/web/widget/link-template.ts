import type { Row } from "../parts/rows.ts";

/** A row's link, with `{mirna}`, `{disease}` and `{diseaseId}` filled in. Only an http(s) address is ever given. */
export function linkFrom(template: string, row: Pick<Row, "mirna" | "disease">, base: string): string | undefined {
  const values = new Map([
    ["{mirna}", row.mirna],
    ["{disease}", row.disease?.name],
    ["{diseaseId}", row.disease?.id],
  ]);
  try {
    const filled = template.replace(/\{\w+\}/g, (field) =>
      values.has(field) ? encodeURIComponent(values.get(field) ?? "") : field,
    );
    const { protocol, href } = new URL(filled, base);
    return protocol === "https:" || protocol === "http:" ? href : undefined;
  } catch {
    return undefined;
  }
}
