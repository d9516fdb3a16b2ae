import type { RankingMethod } from "../../../shared/api/ranking.ts";

export const METHOD_NAMES: Record<RankingMethod, string> = {
  merged: "Merged",
  midp: "MIDP",
  midpe: "MIDPE",
  spm: "SPM",
  popularity: "Popularity",
};

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatScore(score: number): string {
  if (Number.isInteger(score)) return formatCount(score);
  return withMinus(Math.abs(score) < 0.001 ? score.toExponential(1) : score.toPrecision(3));
}

export function formatSigned(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export function formatShare(share: number): string {
  return share > 0 && share < 0.001 ? "<0.1%" : `${(share * 100).toFixed(1)}%`;
}

function withMinus(number: string): string {
  return number.replaceAll("-", "−");
}
