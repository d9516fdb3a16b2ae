import { isBlank } from "./headers.ts";

const LABEL =
  /(?:https?:\/\/)?(?:www\.)?(?:pubmed\.ncbi\.nlm\.nih\.gov|ncbi\.nlm\.nih\.gov\/pubmed)\/|(?:pmid|pubmed)s?\s?:?/gi;
const NO_PAPER = /^(0|unpublished|this (study|work)|in press|in prep\w*|submitted|own data|in-house|missing|tbd)$/i;
const IN_THOUSANDS = /^\d{1,2}([,.'’\s])\d{3}\1\d{3}$/;
const WITH_EXPONENT = /^\d[.,](\d+)e\+?0?(\d)$/i;
const PMID = /^[1-9]\d{0,7}$/;

/** The PMIDs in a cell, as people and spreadsheets write them, or `undefined` if it holds something else. */
export function pmidsIn(cell: string): number[] | undefined {
  if (PMID.test(cell)) return [Number(cell)];
  if (isBlank(cell) || NO_PAPER.test(cell)) return [];
  const text = cell
    .normalize("NFKC")
    .replace(LABEL, "")
    .trim()
    .replace(/^'|[.,]0{1,2}$|\.$/g, "");
  const [, decimals, exponent] = WITH_EXPONENT.exec(text) ?? [];
  // 1.57E+07 has lost the digits that made it a PMID.
  if (decimals)
    return decimals.length === Number(exponent) && decimals.length < 8 ? [Number(text[0] + decimals)] : undefined;
  const parts = IN_THOUSANDS.test(text) ? [text.replace(/\D/g, "")] : text.split(/[\s,;|/]+/).filter(Boolean);
  const arePmids = parts.every((part) => PMID.test(part) && (parts.length === 1 || part.length > 4));
  return arePmids && parts.length > 0 ? parts.map(Number) : undefined;
}
