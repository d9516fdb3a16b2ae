import { chen } from "./chen.ts";
import { hdmp } from "./hdmp.ts";
import type { Method, MethodName } from "./method.ts";
import { midp } from "./midp.ts";
import { midpe } from "./midpe.ts";
import { popularity } from "./popularity.ts";
import { rlsmda } from "./rlsmda.ts";
import { rwrmda } from "./rwrmda.ts";
import { spm } from "./spm.ts";

export const METHODS: Record<MethodName, Method> = { popularity, midp, midpe, spm, rwrmda, hdmp, rlsmda, chen };
