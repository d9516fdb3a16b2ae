import * as z from "zod";
import { releaseListSchema } from "../../../shared/api/release.ts";
import { formatQuerySchema, releaseQuerySchema, scoresQuerySchema } from "../../../shared/api/requests.ts";
import { manifestSchema } from "../../../shared/manifest/schema.ts";
import { releaseTable } from "../../../shared/tables/names.ts";
import { streamScores } from "../../../shared/tables/scores.ts";
import { Problem } from "../../platform/problem.ts";
import { CACHE_CONTROL, CONTENT_TYPES, encodeAnswer } from "../answers.ts";
import { cacheControlFor, openScope, respond } from "../respond.ts";
import type { Gateway } from "../scope.ts";
import { answersWith, type GatewayApp, PROBLEM_RESPONSES, TEXT } from "./describe.ts";

const tags = ["Releases"];

const params = z.object({
  id: z.string().max(100).meta({ description: "A release's id, or `current`.", example: "current" }),
});

/** `current` in the path gives way to a pinned `release`, as it does on every other read. */
function wantedRelease(id: string, pinned = "current"): string {
  if (!releaseQuerySchema.safeParse({ release: id }).success) {
    throw new Problem("unknown-release", `There is no release ${JSON.stringify(id)}.`);
  }
  if (id === "current" || pinned === "current" || id === pinned) return id === "current" ? pinned : id;
  throw new Problem("bad-request", "`release` names another release than the path does.", { parameter: "release" });
}

export function addReleaseRoutes(app: GatewayApp, gateway: Gateway): void {
  const { store } = gateway.options;

  app.openapi(
    {
      method: "get",
      path: "/v1/releases",
      operationId: "listReleases",
      summary: "List the releases",
      tags,
      request: { query: formatQuerySchema },
      responses: answersWith("Every published release.", releaseListSchema, { tables: true }),
    },
    async (c) => {
      const { format } = c.req.valid("query");
      const { body, etag } = encodeAnswer(await gateway.releases.list(), format, releaseTable);
      const headers = { "Content-Type": CONTENT_TYPES[format], "Cache-Control": CACHE_CONTROL.current, ETag: etag };
      return new Response(body, { headers });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/releases/{id}",
      operationId: "getRelease",
      summary: "A release's sources, counts and accuracy",
      tags,
      request: { params, query: releaseQuerySchema },
      responses: answersWith("The release's manifest.", manifestSchema),
    },
    async (c) => {
      const release = wantedRelease(c.req.valid("param").id, c.req.valid("query").release);
      const scope = await openScope(gateway, c, release);
      return respond(gateway, c, "manifest", {
        scope,
        query: { release },
        produce: async () => scope.release.manifest,
      });
    },
  );

  app.openapi(
    {
      method: "get",
      path: "/v1/releases/{id}/scores.tsv",
      operationId: "downloadScores",
      summary: "Download one method's score for every pair",
      tags,
      request: { params, query: scoresQuerySchema },
      responses: {
        200: {
          description: "The columns mirna, disease_id, disease, score and known.",
          content: { "text/tab-separated-values": TEXT },
        },
        304: { description: "Unchanged since the ETag sent." },
        ...PROBLEM_RESPONSES,
      },
    },
    async (c) => {
      const { method, release } = c.req.valid("query");
      const wanted = wantedRelease(c.req.valid("param").id, release);
      const scope = await openScope(gateway, c, wanted);
      await scope.beforeLiveWork();
      const { ref } = scope.release;
      const headers = {
        "Content-Type": CONTENT_TYPES.tsv,
        "Content-Disposition": `attachment; filename="mirlink-${ref.id}-${method}.tsv"`,
        "Cache-Control": cacheControlFor(wanted),
        "Mirlink-Release": ref.id,
        ETag: `"${ref.id}-${method}"`,
      };
      return new Response(await streamScores(store, ref, (await scope.contents()).catalogue, method), { headers });
    },
  );
}
