import {
  type Kind,
  type Reading,
  type Resolved,
  resolvedSchema,
  resolveRequestSchema,
  type Search,
  searchSchema,
} from "../../../shared/api/names.ts";
import { formatQuerySchema, searchQuerySchema } from "../../../shared/api/requests.ts";
import { resolvedTable, searchTable } from "../../../shared/tables/names.ts";
import { openScope, respond, respondPrivately } from "../respond.ts";
import type { Gateway, Scope } from "../scope.ts";
import { answersWith, type GatewayApp, jsonBody } from "./describe.ts";

const tags = ["Names"];

async function read({ release, services }: Scope, kind: Kind, names?: string[]): Promise<Reading[] | undefined> {
  const readings = names && (await services.similarity("resolve", { release: release.ref, kind, names }));
  return readings?.map(({ node: _, ...reading }) => reading);
}

export function addNameRoutes(app: GatewayApp, gateway: Gateway): void {
  app.openapi(
    {
      method: "post",
      path: "/v1/resolve",
      operationId: "resolveNames",
      summary: "See how names are read",
      tags,
      request: { query: formatQuerySchema, body: jsonBody(resolveRequestSchema) },
      responses: answersWith("One answer per input, in order.", resolvedSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const { mirnas, diseases } = c.req.valid("json");
      const scope = await openScope(gateway, c, query.release);
      const produce = async (): Promise<Resolved> => ({
        release: scope.release.note,
        mirnas: await read(scope, "mirna", mirnas),
        diseases: await read(scope, "disease", diseases),
      });
      return respondPrivately({ scope, query, produce, tableOf: resolvedTable });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/search",
      operationId: "searchNames",
      summary: "Complete a partly typed name",
      tags,
      request: { query: searchQuerySchema },
      responses: answersWith("Diseases and miRNAs, best first.", searchSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const { ref, note } = scope.release;
      const { q, kind, limit } = query;
      const produce = async (): Promise<Search> => ({
        release: note,
        results: await scope.services.similarity("search", { release: ref, query: q, kind, limit }),
      });
      return respond(gateway, c, "search", { scope, query, produce, tableOf: searchTable });
    },
  );
}
