import { version } from "../../../package.json";
import { type Answer, CACHE_CONTROL, CONTENT_TYPES, encodeAnswer } from "../answers.ts";
import type { GatewayApp } from "./describe.ts";

const info = {
  title: "mirlink",
  version,
  description:
    "Ranks the microRNAs most likely to be linked to a disease. " +
    "A high rank predicts an association in the literature; it says nothing of cause.",
  license: { name: "MIT for the code. Each release states its data's terms.", identifier: "MIT" },
};

export function addOpenApiRoute(app: GatewayApp): void {
  let document: Answer | undefined;
  app.get("/openapi.json", () => {
    document ??= encodeAnswer(app.getOpenAPI31Document({ openapi: "3.1.0", info, servers: [{ url: "/" }] }), "json");
    const headers = { "Content-Type": CONTENT_TYPES.json, "Cache-Control": CACHE_CONTROL.current, ETag: document.etag };
    return new Response(document.body, { headers });
  });
}
