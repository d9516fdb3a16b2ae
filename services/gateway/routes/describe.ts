import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import * as z from "zod";
import { nameSchema } from "../../../shared/api/names.ts";
import { problemSchema } from "../../../shared/api/problem.ts";
import type { GatewayEnv } from "../scope.ts";

export type GatewayApp = OpenAPIHono<GatewayEnv>;

type Responses = RouteConfig["responses"];

export const diseaseParameter = nameSchema.meta({ description: "Any name or id.", example: "lung cancer" });
export const mirnaParameter = nameSchema.meta({ description: "Any name or accession.", example: "miR-122" });

export const PROBLEM_RESPONSES: Responses = Object.fromEntries(
  Object.entries({ "4XX": "The request cannot be answered.", "5XX": "A service or the store failed." }).map(
    ([status, description]) => [
      status,
      { description, content: { "application/problem+json": { schema: problemSchema } } },
    ],
  ),
);

export const TEXT = { schema: z.string() };

export function answersWith(description: string, schema: z.ZodType, { tables = false } = {}): Responses {
  const content = {
    "application/json": { schema },
    ...(tables && { "text/tab-separated-values": TEXT, "text/csv": TEXT }),
  };
  return {
    200: { description, content },
    304: { description: "Unchanged since the ETag sent." },
    ...PROBLEM_RESPONSES,
  };
}

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: { "application/json": { schema: Schema } } } {
  return { required: true, content: { "application/json": { schema } } };
}
