import type { Manifest } from "../../../../shared/manifest/schema.ts";
import { query } from "../../api/queries.ts";
import { type Answer, useAnswer } from "../../api/use-answer.ts";
import { ROOT } from "../navigation/root.ts";

export function useRelease(id = "current"): Answer<Manifest> {
  return useAnswer(query<Manifest>(ROOT, ["releases", id], {}));
}
