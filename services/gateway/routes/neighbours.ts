import * as z from "zod";
import {
  type SimilarDiseases,
  type SimilarMirnas,
  similarDiseasesSchema,
  similarMirnasSchema,
} from "../../../shared/api/neighbours.ts";
import { pageQuerySchema } from "../../../shared/api/requests.ts";
import { neighbourTable } from "../../../shared/tables/names.ts";
import { openScope, respond } from "../respond.ts";
import type { Gateway } from "../scope.ts";
import { answersWith, diseaseParameter, type GatewayApp, mirnaParameter } from "./describe.ts";

const tags = ["Neighbours"];

export function addNeighbourRoutes(app: GatewayApp, gateway: Gateway): void {
  app.openapi(
    {
      method: "get",
      path: "/v1/diseases/{disease}/similar",
      operationId: "similarDiseases",
      summary: "List the diseases most like a disease",
      tags,
      request: { params: z.object({ disease: diseaseParameter }), query: pageQuerySchema },
      responses: answersWith("Nearest first.", similarDiseasesSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const { id, name } = await gateway.subjects.disease(scope, c.req.valid("param").disease);
      const { ref, note } = scope.release;
      const produce = async (): Promise<SimilarDiseases> => ({
        release: note,
        disease: { id, name },
        offset: query.offset,
        ...(await scope.services.similarity("similarDiseases", { release: ref, disease: id, page: query })),
      });
      return respond<SimilarDiseases>(gateway, c, `diseases like ${id}`, {
        scope,
        query,
        produce,
        tableOf: neighbourTable,
      });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/mirnas/{mirna}/similar",
      operationId: "similarMirnas",
      summary: "List the miRNAs most like a miRNA",
      tags,
      request: { params: z.object({ mirna: mirnaParameter }), query: pageQuerySchema },
      responses: answersWith("Nearest first.", similarMirnasSchema, { tables: true }),
    },
    async (c) => {
      const query = c.req.valid("query");
      const scope = await openScope(gateway, c, query.release);
      const { id, name, node } = await gateway.subjects.mirna(scope, c.req.valid("param").mirna);
      const { ref, note, manifest } = scope.release;
      const input = { release: ref, parameters: manifest.parameters, mirna: node, page: query };
      const produce = async (): Promise<SimilarMirnas> => ({
        release: note,
        mirna: { id, name },
        offset: query.offset,
        ...(await scope.services.similarity("similarMirnas", input)),
      });
      return respond<SimilarMirnas>(gateway, c, `mirnas like ${id}`, {
        scope,
        query,
        produce,
        tableOf: neighbourTable,
      });
    },
  );
}
