import * as z from "zod";
import { explanationSchema } from "../../../shared/api/explanation.ts";
import { candidateRankingSchema, rankingSchema, reverseRankingSchema } from "../../../shared/api/ranking.ts";
import {
  rankingQuerySchema,
  rankingRequestSchema,
  releaseQuerySchema,
  reverseQuerySchema,
} from "../../../shared/api/requests.ts";
import { candidateTable, rankingTable, reverseTable } from "../../../shared/tables/rankings.ts";
import { rankCandidates } from "../ranking/candidates.ts";
import { explain } from "../ranking/explain.ts";
import { rankMirnas } from "../ranking/mirnas.ts";
import { rankDiseases } from "../ranking/reverse.ts";
import { openScope, respond, respondPrivately } from "../respond.ts";
import type { Gateway } from "../scope.ts";
import { answersWith, diseaseParameter, type GatewayApp, jsonBody, mirnaParameter } from "./describe.ts";

const tags = ["Rankings"];

export function addRankingRoutes(app: GatewayApp, gateway: Gateway): void {
  const { subjects } = gateway;

  app.openapi(
    {
      method: "get",
      path: "/v1/diseases/{disease}/mirnas",
      operationId: "rankMirnas",
      summary: "Rank the miRNAs for a disease",
      tags,
      request: { params: z.object({ disease: diseaseParameter }), query: rankingQuerySchema },
      responses: answersWith("The ranking.", rankingSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const disease = await subjects.disease(scope, c.req.valid("param").disease);
      const produce = () => rankMirnas(scope, { disease }, query);
      return respond(gateway, c, `mirnas for ${disease.id}`, { scope, query, produce, tableOf: rankingTable });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/diseases/{disease}/mirnas/{mirna}",
      operationId: "explainPair",
      summary: "Explain a miRNA's place in a disease's ranking",
      tags,
      request: { params: z.object({ disease: diseaseParameter, mirna: mirnaParameter }), query: releaseQuerySchema },
      responses: answersWith("The explanation.", explanationSchema),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const disease = await subjects.disease(scope, c.req.valid("param").disease);
      const mirna = await subjects.mirna(scope, c.req.valid("param").mirna);
      const produce = () => explain(scope, disease, mirna.node);
      return respond(gateway, c, `why ${mirna.node} for ${disease.id}`, { scope, query, produce });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/mirnas/{mirna}/diseases",
      operationId: "rankDiseases",
      summary: "Rank the diseases for a miRNA",
      tags,
      request: { params: z.object({ mirna: mirnaParameter }), query: reverseQuerySchema },
      responses: answersWith("The ranking.", reverseRankingSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const mirna = await subjects.mirna(scope, c.req.valid("param").mirna);
      const produce = () => rankDiseases(scope, mirna, query);
      return respond(gateway, c, `diseases for ${mirna.id}`, { scope, query, produce, tableOf: reverseTable });
    },
  );

  app.openapi(
    {
      method: "post",
      path: "/v1/rankings",
      operationId: "rankOwnList",
      summary: "Rank from your own seeds, or order your own candidates",
      tags,
      request: { query: rankingQuerySchema, body: jsonBody(rankingRequestSchema) },
      responses: answersWith(
        "A CandidateRanking if candidates were given, and a Ranking otherwise.",
        z.union([rankingSchema, candidateRankingSchema]),
        { tables: true },
      ),
    },
    async (c) => {
      const { disease: name, seeds, candidates, ...options } = c.req.valid("json");
      const query = { ...c.req.valid("query"), ...options };
      const scope = await openScope(gateway, c, query.release);
      const start = { disease: name === undefined ? undefined : await subjects.disease(scope, name), seeds };
      if (!candidates) {
        return respondPrivately({
          scope,
          query,
          produce: () => rankMirnas(scope, start, query),
          tableOf: rankingTable,
        });
      }
      const produce = () => rankCandidates(scope, start, candidates, query);
      return respondPrivately({ scope, query, produce, tableOf: candidateTable });
    },
  );
}
