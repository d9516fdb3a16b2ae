import { looksLikeMirna } from "./mirna-spelling.ts";

// "mir" and "let" also begin disease names, such as Mirizzi Syndrome and Letterer-Siwe Disease.
const MIRNA_START =
  /^\s*(hsa|(?:[a-z]{3,4}-)?(?:mir(?:na)?|microrna|let)(?![a-z])|mi(?:mat)?\d|\d+[a-z]?(?:-[35]p)?$)/i;

/** A guess at the kind of a name, or of its beginning, where the user has not said which it is. */
export const beginsLikeMirna = (name: string): boolean => MIRNA_START.test(name) || looksLikeMirna(name);
