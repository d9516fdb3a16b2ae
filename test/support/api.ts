import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect } from "vitest";

/** An object may have no field that the document leaves out. */
const closed = (_, node) =>
  node?.type === "object" && node.properties ? { additionalProperties: false, ...node } : node;

const pointerOf = (...parts) => parts.map((part) => encodeURIComponent(part.replaceAll("/", "~1"))).join("/");

/** A client that holds every response against the server's own `/openapi.json`. */
export async function apiAt(url) {
  const document = JSON.parse(await (await fetch(`${url}/openapi.json`)).text(), closed);
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, "api");

  function schemaFor(method, path, status, type) {
    const template = Object.keys(document.paths).find((known) =>
      new RegExp(`^${known.replace(/{\w+}/g, "[^/]+")}$`).test(path),
    );
    const responses = document.paths[template]?.[method]?.responses;
    if (!responses) return "components/schemas/Problem";
    const key = [`${status}`, `${String(status)[0]}XX`].find((known) => responses[known]?.content?.[type]);
    expect(key, `${method} ${path} documents ${status} as ${type}`).toBeDefined();
    return pointerOf("paths", template, method, "responses", key, "content", type, "schema");
  }

  async function send(path, init = {}) {
    // A workerd that has been busy closes its idle connections late, just as they are used again.
    const connection = init.body ? {} : { Connection: "close" };
    const response = await fetch(url + path, { ...init, headers: { ...connection, ...init.headers } });
    const { status, headers } = response;
    const text = await response.text();
    const type = headers.get("Content-Type")?.split(";")[0];
    const body = text && type.endsWith("json") ? JSON.parse(text) : text;
    if (text) {
      const validate = ajv.getSchema(
        `api#/${schemaFor(init.method?.toLowerCase() ?? "get", new URL(url + path).pathname, status, type)}`,
      );
      expect(validate(body), `${path}: ${ajv.errorsText(validate.errors)}`).toBe(true);
    }
    if (status >= 400) expect(text).not.toMatch(/\bat .*:\d+:\d+/);
    return { status, headers, text, body };
  }

  const post = (path, body, headers) =>
    send(path, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json", ...headers },
    });

  /** The body of a request that has to succeed: a POST if there is something to send. */
  async function ok(path, body) {
    const response = await (body ? post(path, body) : send(path));
    expect(response.status, response.text).toBe(200);
    return response.body;
  }

  return { send, post, ok, document };
}
