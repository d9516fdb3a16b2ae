// A miRNA's key is its name in lower case and without the species: "mir-125b-2", "mir-21-5p", "let-7a".
import { MAX_NAME_LENGTH } from "./resolution.ts";

const PREFIX =
  /^(?:(hsa|has|human|homo-sapiens)-?|([a-z][a-z\d]{2,4})-(?=mir|let))?(?:pr[ei]-)?(?:(?:mir-?)?(let)|micro-?rna|mi-?rna|mirn|mir)-?/;
const ARM = /(?:-[35]p(?:-\d)?|-?\*|-star)$/;
const ONE_MIRNA = /^(mir|let)-\d{1,6}(?!hg)[a-z]{0,2}(-\d{1,2})?$/;

const ACCESSION = /^(mi|mimat)\d{7}$/;

export interface Spelling {
  key: string;
  human: boolean;
}

/** Reads a name as papers, gene symbols, arrays and R write it. */
export function spellingOf(name: string): Spelling | undefined {
  const text = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/∗/g, "*")
    .replace(/∼/g, "~")
    .replace(/[\p{Pd}−\s._]+/gu, "-")
    .replace(/^-|(-st)?-?$/g, "");
  if (ACCESSION.test(text)) return { key: text, human: true };
  const prefix = PREFIX.exec(text);
  if (!prefix) return undefined;
  const [{ length }, , species, isLet] = prefix;
  // Gene symbols run the copy number on, as in MIR125B1.
  const rest = text.slice(length).replace(/^(\d+[a-z]{1,2})(\d)/, "$1-$2");
  return { key: `${isLet ? "let" : "mir"}-${rest}`, human: !species || /^pr[ei]$/.test(species) };
}

export const withoutArm = (key: string): string => key.replace(ARM, "");

export const withoutCopy = (key: string): string => key.replace(/^(\w+-\d+[a-z]*)-\d+$/, "$1");

/** The key without its letter: "mir-34" for "mir-34a". */
export const stemOf = (key: string): string => key.replace(/(?<=\d)[a-z]+$/, "");

/** miRBase writes its own names in one way, so they need none of the spelling rules. */
export const keyOf = (name: string): string => name.slice("hsa-".length).toLowerCase();

export const idOf = (key: string): string => `hsa-${key}`;

/** The hairpin that a name means on its face, for when no list of hairpins can be asked. */
export function apparentHairpin(key: string): string | undefined {
  const hairpin = withoutArm(key);
  return ONE_MIRNA.test(hairpin) && !/-\d+[a-z]*-\d\d$/.test(hairpin) ? withoutCopy(hairpin) : undefined;
}

export interface Compound {
  keys: string[];
  /** Whether it names a cluster by its two ends, as "miR-17-92" does. */
  isRange: boolean;
}

/** The miRNAs in a name such as "miR-15a/16-1", "miR-200a/b/c" or "miR-143-145". */
export function compoundOf(key: string): Compound | undefined {
  // After a hyphen, a single digit is a copy number.
  const [first, ...others] = key.split(
    /-?[/~,;|+&]-?|(?<!mir|let)-(?=\d\d|\d(?!p)[a-z]|(?:hsa-)?(?:mir|let)-?\d)(?<!hsa-)/,
  );
  if (others.length === 0) return undefined;
  const keys = [first];
  for (const part of others) {
    const before = withoutArm(keys[keys.length - 1]);
    const named = spellingOf(part);
    if (named?.human) keys.push(named.key);
    else if (/^[35]p$/.test(part)) keys.push(`${before}-${part}`);
    else if (/^[a-z](-[35]p)?$/.test(part)) keys.push(stemOf(withoutCopy(before)) + part);
    else keys.push(`${/^7[a-z]/.test(part) ? "let" : "mir"}-${part}`);
  }
  return { keys, isRange: keys.length === 2 && !/[/,;|+&]/.test(key) };
}

/** Whether a cell is meant as a miRNA of any species, be it a real one or not. */
export function looksLikeMirna(cell: string): boolean {
  // Most cells of a table are numbers, and are ruled out at a glance.
  const spelling = cell.length <= MAX_NAME_LENGTH && /mi|let|[^ -~]/i.test(cell) ? spellingOf(cell) : undefined;
  if (!spelling) return false;
  // Viral miRNAs have letters before their number, as in ebv-miR-BART1.
  return ACCESSION.test(spelling.key) || (spelling.human ? /^\w+-\d/ : /^\w+-[a-z]*-?\d/).test(spelling.key);
}

export const isAccession = (name: string): boolean => ACCESSION.test(name.toLowerCase());

/** Whether the text is one well-formed name of any species, and nothing more. */
export const isOneMirna = (text: string): boolean =>
  looksLikeMirna(text) && apparentHairpin(spellingOf(text)?.key ?? "") !== undefined;
