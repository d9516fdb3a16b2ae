// Sets our figures beside those of Xuan et al. 2015 (MIDP, MIDPE) and Zeng et al. 2018 (SPM).
import { fail } from "../../infra/cli/failure.ts";
import { aligned, print } from "../../infra/cli/output.ts";
import * as caseStudies from "./case-studies.ts";
import * as consistency from "./consistency.ts";
import * as fifteenDiseases from "./fifteen-diseases.ts";
import * as heldOutCancers from "./held-out-cancers.ts";
import * as spmRounds from "./spm-rounds.ts";

for (const { title, note, run } of [fifteenDiseases, heldOutCancers, consistency, spmRounds, caseStudies]) {
  print(`${title}\n${aligned(await run().catch(fail))}\n${note}\n`);
}
