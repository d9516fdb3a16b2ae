import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { apiAt } from "../support/api.ts";
import { buildStore, startStack } from "../support/stack.ts";

const LUNG = "/v1/diseases/lung%20cancer/mirnas";

let store;
let stack;
let api;
let release;

beforeAll(async () => {
  store = await buildStore();
  stack = await startStack(store);
  api = await apiAt(stack.url);
  release = (await api.ok("/v1/releases/current")).id;
});
afterAll(() => stack?.stop());

describe("a refusal", () => {
  test("of an unknown disease is a 404 with suggestions", async () => {
    const { status, headers, body } = await api.send("/v1/diseases/lung%20cancr/mirnas");
    expect([status, headers.get("Content-Type")]).toEqual([404, "application/problem+json"]);
    expect(body.suggestions[0]).toEqual({ id: "MESH:D008175", name: "Lung Neoplasms" });
  });

  test("of an ambiguous miRNA lists what it could mean", async () => {
    const { body } = await api.send("/v1/mirnas/miR-200/diseases");
    expect(body).toMatchObject({ status: 422, code: "ambiguous-name", candidates: { 0: { id: "hsa-mir-200a" } } });
  });

  test.each([
    ["limit=0", "limit"],
    ["limit=ten", "limit"],
    ["limit=", "limit"],
    ["limit=1&limit=2", "limit"],
    ["offset=-1", "offset"],
    ["method=best", "method"],
    ["format=xml", "format"],
    ["release=../x", "release"],
    ["top=5", "top"],
  ])("of %s is a 400 that names it", async (query, parameter) => {
    const { body } = await api.send(`${LUNG}?${query}`);
    expect(body).toMatchObject({ status: 400, parameter, detail: expect.stringContaining(parameter) });
  });

  test.each([
    [{}, /`disease` or `seeds`/],
    [{ disease: 5 }, /`disease` must be of type string/],
    [{ disease: "a".repeat(301) }, /`disease`.* 300 characters/],
    [{ seeds: Array(5001).fill("mir-21") }, /`seeds`.* 5000 names/],
    [{ disease: "asthma", candidates: Array(5001).fill("mir-21") }, /`candidates`.* 5000 names/],
    [{ disease: "asthma", candidates: ["a".repeat(301)] }, /`candidates.0`.* 300 characters/],
    [{ disease: "asthma", candidates: { columns: ["a", "b"], rows: [["mir-21"]] } }, /`candidates.rows.0` has 1 cells/],
  ])("of a bad body says what is wrong (%#)", async (request, detail) => {
    expect((await api.post("/v1/rankings", request)).body).toMatchObject({
      status: 400,
      detail: expect.stringMatching(detail),
    });
  });

  test("of a body that is too large, or is not JSON, says so", async () => {
    const large = await api.post("/v1/resolve", { mirnas: ["a".repeat(4 * 2 ** 20)] });
    expect(large.body).toMatchObject({ status: 413, detail: expect.stringContaining("4 MiB") });
    const send = (type) => api.send("/v1/resolve", { method: "POST", body: "{", headers: { "Content-Type": type } });
    expect((await send("application/json")).body).toMatchObject({
      status: 400,
      detail: expect.stringContaining("JSON"),
    });
    expect((await send("text/plain")).body.code).toBe("not-json");
  });

  test("of a wrong route, method or release is a problem document too", async () => {
    expect((await api.send("/v1/nothing")).body.code).toBe("not-found");
    const { headers, body } = await api.send("/v1/rankings");
    expect([body.status, headers.get("Allow")]).toEqual([405, "POST"]);
    for (const path of [`${LUNG}?release=${"0".repeat(16)}`, "/v1/releases/nonsense"]) {
      expect((await api.send(path)).body.code).toBe("unknown-release");
    }
    for (const name of ["%E0%A4%A", "__proto__", "a%2Fb", "%00"]) {
      expect((await api.send(`/v1/diseases/${name}/mirnas`)).body.code).toBe("unknown-name");
    }
  });
});

describe("caching", () => {
  const cacheOf = ({ headers }) => /cache;desc=(\w+)/.exec(headers.get("Server-Timing"))[1];

  test("shares one entry among all spellings of a question", async () => {
    const first = await api.send("/v1/diseases/breast%20cancer/mirnas?limit=7&sort=score");
    const second = await api.send(`/v1/diseases/MESH:D001943/mirnas?method=merged&limit=7&release=${release}`);
    expect([cacheOf(first), cacheOf(second)]).toEqual(["miss", "memory"]);
    expect(second.text).toBe(first.text);
    expect(first.headers.get("Server-Timing")).toMatch(/similarity;dur=.*total;dur=/);
    expect(first.headers.get("Cache-Control")).toBe("public, max-age=60");
    expect(second.headers.get("Cache-Control")).toContain("immutable");
    expect(cacheOf(await api.send("/v1/diseases/breast%20cancer/mirnas?limit=7&format=csv"))).toBe("miss");
  });

  test("lets one isolate's answer serve another from the edge", async () => {
    const twins = await startStack(store, {
      vars: { VERSION: { id: "the same" } },
      adjust({ versionMetadata: _, ...options }, worker) {
        return worker === "gateway" ? [options, { ...options, name: "twin", assets: undefined }] : options;
      },
    });
    onTestFinished(twins.stop);
    const twin = await twins.miniflare.getWorker("twin");
    let offset = 0;
    // The edge is written after the answer is sent, so the twin can come too early. Then both are asked something new.
    const askBoth = async () => {
      const url = `${twins.url}${LUNG}?offset=${offset++}`;
      const first = await (await fetch(url)).text();
      const second = await twin.fetch(url);
      return [cacheOf(second), (await second.text()) === first];
    };
    await expect.poll(askBoth).toEqual(["edge", true]);
  });

  test.each([LUNG, "/v1/releases", "/v1/releases/current/scores.tsv"])(
    "answers %s with a 304 that other origins may read",
    async (path) => {
      const etag = (await api.send(path)).headers.get("ETag");
      const { status, headers } = await api.send(path, {
        headers: { "If-None-Match": `W/${etag.replace("W/", "")}`, Origin: "https://lab.example" },
      });
      expect([status, headers.get("Access-Control-Allow-Origin")]).toEqual([304, "*"]);
      expect(headers.get("Cache-Control")).toContain("max-age");
    },
  );

  test("keeps nothing of a user's list, in a cache or in the log", async () => {
    const { headers } = await api.post("/v1/rankings", { disease: "asthma", seeds: ["miR-499a", "unpublished-hit"] });
    expect(headers.get("Cache-Control")).toBe("no-store");
    const requestId = headers.get("X-Request-Id");
    await expect.poll(() => stack.logs.some((line) => line.includes(requestId))).toBe(true);
    const entry = JSON.parse(stack.logs.find((line) => line.includes(requestId)));
    expect(entry).toMatchObject({ event: "request", route: "/v1/rankings", status: 200, release });
    expect(stack.logs.join()).not.toMatch(/499a|unpublished|asthma/);
  });
});

describe("headers", () => {
  test("open the public routes to every origin, and not the admin ones", async () => {
    const preflight = {
      method: "OPTIONS",
      headers: { Origin: "https://lab.example", "Access-Control-Request-Headers": "content-type" },
    };
    const { status, headers } = await api.send("/v1/rankings", preflight);
    expect([status, headers.get("Access-Control-Allow-Headers")]).toEqual([204, "content-type"]);
    expect((await api.send("/v1/diseases/none/mirnas")).headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect((await api.send("/admin/builds", preflight)).headers.get("Access-Control-Allow-Origin")).toBeNull();
  });

  test.each([LUNG, "/v1/nothing", "/admin/builds/1"])("keep %s from being run or framed", async (path) => {
    const { headers } = await api.send(path);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
  });
});

test("the rate limit answers 429 with Retry-After, and sooner for live walks", async () => {
  const limited = await startStack(store, { limits: { requests: 30, live: 2 } });
  onTestFinished(limited.stop);
  const client = await apiAt(limited.url);
  // A minute may begin during the test and reset the count, so each limit is passed twice over.
  const repeat = async (times, send) => {
    const responses = [];
    while (responses.length < times) responses.push(await send());
    return responses;
  };
  const walks = await repeat(5, () => client.post("/v1/rankings", { seeds: ["mir-21"] }));
  expect(walks.slice(0, 2).map(({ status }) => status)).toEqual([200, 200]);
  expect(walks.map(({ status }) => status)).toContain(429);
  const reads = await repeat(61, () => client.send(LUNG));
  expect(reads[0].status).toBe(200);
  const { headers } = reads.find(({ status }) => status === 429);
  expect([headers.get("Retry-After"), headers.get("Access-Control-Allow-Origin")]).toEqual(["60", "*"]);
});
