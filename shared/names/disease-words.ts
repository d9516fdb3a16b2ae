// The forms in which disease names are compared, from the strictest to the loosest.

const REWRITES: [RegExp, string][] = [
  [/['’‘`ʼ]s\b/g, ""],
  [/α/g, " alpha "],
  [/β/g, " beta "],
  // HER2+ and HER2- are different diseases.
  [/(?<=[a-z\d])\+(?![a-z\d])/g, " positive "],
  [/(?<=\b(?:er|pr|hr|[a-z]+\d))[-−](?![a-z\d])/g, " negative "],
  [/human immunodeficiency virus/, "hiv"],
  [/papilloma virus/, "papillomavirus"],
  // "Non" must stay with its word when the words are reordered.
  [/\bnon[^\p{L}\p{N}]+/gu, "non"],
];

const AMERICAN_SPELLINGS: [RegExp, string][] = [
  [/(?<=h|p(?=aed)|gyn|[cf](?=aec)|n(?=ae[sv]))ae|ae(?=mi|tiol)/g, "e"],
  [/(?<=^|o|lymph|myx|papill)oe(?=soph|dem|str)|(?<=c(?=oeli)|rrh|pn|f(?=oet))oe/g, "e"],
  [/(?<=tum|behavi|col)our/, "or"],
];

const NO_PLURAL = /(ss|is|us|^pancreas|^diabetes|^herpes|^aids)$/;
const DEPENDENT_WORDS = new Set(["positive", "negative", "induced", "related", "associated"]);
const FILLERS = ["of", "the"];
const ROMAN_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi"];

/** A name's words without case, accents, punctuation or possessives. */
export function wordsOf(name: string): string[] {
  const lower = name.toLowerCase();
  // A build takes all of MeSH through here, and most of it needs no rewriting.
  if (!/[^a-z\d ,-]|-(?![a-z\d])|non|virus/.test(lower)) return lower.match(/[a-z\d]+/g) ?? [];
  const plain = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase();
  const spelled = REWRITES.reduce((text, [written, words]) => text.replace(written, words), plain);
  return spelled.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const inAmerican = (word: string): string =>
  /ae|oe|our/.test(word)
    ? AMERICAN_SPELLINGS.reduce((text, [british, letters]) => text.replace(british, letters), word)
    : word;

function standardWord(word: string, before?: string): string {
  if (before === "type" && ROMAN_NUMERALS.includes(word)) return String(ROMAN_NUMERALS.indexOf(word) + 1);
  const american = inAmerican(word);
  if (american.length < 4 || !american.endsWith("s") || NO_PLURAL.test(american)) return american;
  return american.endsWith("ies") ? `${american.slice(0, -3)}y` : american.slice(0, -1);
}

/** The words in American spelling and in the singular, without "of" and "the". */
export function standardWords(words: string[]): string[] {
  return words.map((word, at) => standardWord(word, words[at - 1])).filter((word) => !FILLERS.includes(word));
}

/** The words sorted, each still with the word that it depends on: ER+ HER2- is not ER- HER2+. */
export function inAnyOrder(words: string[]): string {
  const units: string[] = [];
  for (const word of words) units.push(DEPENDENT_WORDS.has(word) && units.length > 0 ? `${units.pop()}-${word}` : word);
  return units.sort().join(" ");
}

/** What all spellings and word orders of a name have in common. */
export const looseKey = (name: string): string => inAnyOrder(standardWords(wordsOf(name)));

/** One short word that is mostly capitals, such as IBD or ccRCC. */
export const isAcronym = (name: string): boolean =>
  /^[a-z]{0,2}[A-Z][A-Z\d -]{0,7}[a-z]?$/.test(name) && /[A-Z].*[A-Z\d]/.test(name);

function abbreviates(acronym: string, name: string): boolean {
  const letters = wordsOf(name).join("");
  let at = -1;
  return [...wordsOf(acronym).join("")].every((letter, index) => {
    at = letters.indexOf(letter, at + 1);
    return index === 0 ? at === 0 : at > 0;
  });
}

/** Drops a closing remark that adds nothing: "[unspecific]", "NOS", or the name's own acronym in brackets. */
export function withoutRemark(name: string): string {
  const bare = name.replace(/(\[unspecific\]|\(unspecified\)|, unspecified|,? NOS)$/i, "").trim();
  const [, rest, acronym] = /^(.+)\(([^()]+)\)$/.exec(bare) ?? [];
  return acronym && isAcronym(acronym) && abbreviates(acronym, rest) ? rest.trim() : bare || name;
}
