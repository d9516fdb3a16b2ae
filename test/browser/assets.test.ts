import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { useApi } from "./support/servers.ts";

const api = useApi(() => undefined);

const textOf = async (path) => (await api.fetch(path)).text();

test("the widget is one file of at most 15 KB gzipped", async () => {
  const script = await textOf("/widget.js");
  expect(script).toContain("mirlink-ranking");
  expect(script).not.toMatch(/\bimport\s*[("{*]/);
  expect(gzipSync(script).length).toBeLessThanOrEqual(15_000);
});

test("any site may load the widget, and gets a new version within a day or so", async () => {
  const { headers } = await api.fetch("/widget.js");
  expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
  expect(headers.get("Cross-Origin-Resource-Policy")).toBe("cross-origin");
  expect(headers.get("Cache-Control")).toBe("public, max-age=3600, stale-while-revalidate=86400");
  expect(headers.has("Set-Cookie")).toBe(false);
});

test.each(["/", "/?disease=asthma", "/docs"])("the page at %s has a strict policy and is revalidated", async (path) => {
  const { status, headers } = await api.fetch(path);
  expect(status).toBe(200);
  const policy = headers.get("Content-Security-Policy");
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toContain("unsafe");
  expect(policy.includes("require-trusted-types-for")).toBe(path !== "/docs");
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  expect(headers.get("Referrer-Policy")).toBe("no-referrer");
  expect(headers.get("Cache-Control")).toContain("must-revalidate");
});

test("the explorer's large parts load on demand, and are cached for good", async () => {
  const paths = [...(await textOf("/explorer.js")).matchAll(/import\("\.(\/assets\/[^"]+)"\)/g)].map(
    ([, path]) => path,
  );
  expect(paths.map((path) => path.split("-")[0]).sort()).toEqual(["/assets/list", "/assets/plots"]);
  for (const path of paths) {
    expect((await api.fetch(path)).headers.get("Cache-Control")).toBe("public, max-age=31536000, immutable");
  }
});

test("the bundled libraries keep their licences", async () => {
  const licences = await textOf("/licences.txt");
  for (const name of ["preact", "@observablehq/plot", "swagger-ui-dist", "@fontsource-variable/inter", "papaparse"]) {
    expect(licences).toContain(`===== ${name} `);
  }
  expect(licences).toContain("Apache License");
  expect(await textOf("/widget.js")).toMatch(/^\/\*!.*licences\.txt/);
});
