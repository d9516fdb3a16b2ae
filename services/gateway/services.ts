import { messageOf } from "../../shared/errors.ts";
import { MIDP_LOOKUPS, type MidpService } from "../midp/client.ts";
import { TOO_LATE, within } from "../platform/deadline.ts";
import { Problem } from "../platform/problem.ts";
import { type Lookups, type Operations, type ServiceClient, ServiceError, serviceClient } from "../platform/service.ts";
import { SIMILARITY_LOOKUPS, type SimilarityService } from "../similarity/client.ts";
import { SPM_LOOKUPS, type SpmService } from "../spm/client.ts";
import type { GatewayOptions } from "./options.ts";

/** For one stored row, which `merged` can do without. */
const ROW_DEADLINE_MS = 3000;
/** For what may first have to load megabytes. */
const LONG_DEADLINE_MS = 10_000;
const ROW_OPERATIONS = ["row", "rows", "check"];

type ServiceName = "similarity" | "midp" | "spm";

/** One request's calls to the other workers. A call that fails or comes too late throws a 503 problem. */
export class Services {
  readonly similarity = this.#client<SimilarityService>("similarity", SIMILARITY_LOOKUPS);
  readonly midp = this.#client<MidpService>("midp", MIDP_LOOKUPS);
  readonly spm = this.#client<SpmService>("spm", SPM_LOOKUPS);
  /** Milliseconds spent waiting for each. */
  readonly waited: Partial<Record<ServiceName, number>> = {};
  readonly #options: GatewayOptions;
  readonly #requestId: string;

  constructor(options: GatewayOptions, requestId: string) {
    this.#options = options;
    this.#requestId = requestId;
  }

  #client<Service extends Operations<Service>>(
    service: ServiceName,
    lookups: Lookups<Service>,
  ): ServiceClient<Service> {
    return async (operation, input) => {
      const { peers, deadlines, log } = this.#options;
      const limitMs = ROW_OPERATIONS.includes(operation) ? ROW_DEADLINE_MS : LONG_DEADLINE_MS;
      const start = performance.now();
      try {
        const call = serviceClient<Service>(peers[service], lookups, this.#requestId)(operation, input);
        const answer = await (deadlines ? within(limitMs, call) : call);
        if (answer === TOO_LATE) throw new ServiceError(`no answer within ${limitMs / 1000} s`);
        return answer;
      } catch (error) {
        log({ event: "service-failure", requestId: this.#requestId, service, operation, reason: messageOf(error) });
        const reason = error instanceof ServiceError ? `: ${error.message}` : "";
        throw new Problem("service-unavailable", `The ${service} service failed${reason}.`);
      } finally {
        this.waited[service] = (this.waited[service] ?? 0) + performance.now() - start;
      }
    };
  }
}
