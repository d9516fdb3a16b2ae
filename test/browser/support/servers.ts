import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll } from "vitest";
import { writeSyntheticDataset } from "../../bench/synthetic.ts";
import { temporaryFolder } from "../../support/cli.ts";
import { buildStore, startStack } from "../../support/stack.ts";

export const starterStore = () => buildStore();

/** Unlike the starter, it has PMIDs and so a track record. */
export function datedStore() {
  const size = { mirnas: 150, diseases: 120, pairs: 2500, rows: 4000 };
  return buildStore("--dataset", writeSyntheticDataset(temporaryFolder(), size));
}

/** The real workers for the length of a test file. `get(path)` is the API's own answer, to compare a page with. */
export function useApi(makeStore, options) {
  let stack;
  const api = {
    get: async (path, body) => (await api.fetch(path, body)).json(),
    fetch: (path, body) =>
      fetch(
        api.url + path,
        body && { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } },
      ),
  };
  beforeAll(async () => {
    api.store = await makeStore();
    stack = await startStack(api.store, options);
    api.url = stack.url;
  });
  afterAll(() => stack?.stop());
  return api;
}

const AGGRESSIVE_CSS = `
  html { font-size: 62.5% }
  *, *::before, *::after {
    color: #b00 !important; font: italic 900 30px/3 serif !important; letter-spacing: 4px !important;
    text-transform: uppercase !important; text-align: right !important; text-indent: 20px !important;
    white-space: nowrap !important; box-sizing: content-box !important; cursor: wait !important;
  }
  div, table, button, a, span, p, .mirlink, .ranking { display: none !important }
  :root { --accent: #f0f; --text: #f0f; --background: #f0f }
`;

/** Another site, on another origin, with the strictest policy that can still load the widget. */
export function useHostSite() {
  const files = new Map([["/aggressive.css", { "Content-Type": "text/css", body: AGGRESSIVE_CSS }]]);
  const server = createServer((request, response) => {
    const { body, ...headers } = files.get(request.url) ?? {};
    response.writeHead(body ? 200 : 204, headers).end(body);
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => void server.close());

  /** The address of a new page that holds this markup. */
  return function hostPage(apiUrl, markup, { aggressive = true } = {}) {
    const path = `/pages/${files.size}`;
    const policy = [
      "default-src 'none'",
      `script-src ${apiUrl}`,
      `connect-src ${apiUrl}`,
      `style-src ${aggressive ? "'self'" : "'none'"}`,
      "require-trusted-types-for 'script'",
      "trusted-types 'none'",
    ];
    files.set(path, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": policy.join("; "),
      "Cross-Origin-Embedder-Policy": "require-corp",
      body: `<!doctype html><html lang="en"><title>Host</title>
        <meta name="viewport" content="width=device-width">
        ${aggressive ? '<link rel="stylesheet" href="/aggressive.css">' : ""}
        <script type="module" src="${apiUrl}/widget.js"></script>
        <main><h1>Host</h1>${markup}</main>`,
    });
    return `http://127.0.0.1:${server.address().port}${path}`;
  };
}
