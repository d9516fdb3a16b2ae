import { buffer } from "node:stream/consumers";
import { serverWith } from "../support/server.ts";

const ACCOUNT = "a".repeat(32);

/** As much of Cloudflare's API as the real wrangler asks for during a deployment, on a loopback port. */
export async function fakeCloudflare() {
  const account = {
    buckets: new Map(),
    namespaces: new Map(),
    workers: new Map(),
    workflows: new Map(),
    writes: [],
    unknown: [],
  };
  const failing = [];
  const refusal = (status, code, message) =>
    Response.json({ success: false, errors: [{ code, message }], messages: [] }, { status });
  const noWorker = () => refusal(404, 10007, "This Worker does not exist on your account.");
  const namespace = (id) => [...account.namespaces.values()].find((known) => known.id === id).values;
  const settle = (name, settings) => Object.assign(account.workers.get(name), settings);

  async function uploadWorker(request, name) {
    const form = await request.formData();
    const metadata = JSON.parse(form.get("metadata"));
    const absent = metadata.bindings.find(
      ({ type, service, bucket_name, namespace_id }) =>
        (type === "service" && !account.workers.has(service)) ||
        (type === "r2_bucket" && !account.buckets.has(bucket_name)) ||
        (type === "kv_namespace" && ![...account.namespaces.values()].some(({ id }) => id === namespace_id)),
    );
    if (absent) return refusal(400, 10143, `The binding ${absent.name} cannot be resolved.`);
    account.workers.set(name, {
      ...account.workers.get(name),
      metadata,
      modules: [...form.keys()].filter((key) => key !== "metadata"),
    });
    return { id: name, deployment_id: "0".repeat(32), startup_time_ms: 1, resources: { script: {} }, metadata: {} };
  }

  const routes = {
    "GET r2/buckets": () => ({ buckets: [...account.buckets.keys()].map((name) => ({ name, creation_date: "" })) }),
    "POST r2/buckets": async (request) => void account.buckets.set((await request.json()).name, new Map()),
    "PUT r2/buckets/(.+?)/objects/(.+)": async (request, bucket, key) =>
      void account.buckets.get(bucket).set(key, Buffer.from(await request.arrayBuffer())),
    "GET r2/buckets/(.+?)/objects/(.+)": (_, bucket, key) => {
      const bytes = account.buckets.get(bucket).get(key);
      return bytes ? new Response(bytes) : refusal(404, 10007, "No such key.");
    },
    "GET r2/buckets/([^/]+)": (_, name) =>
      account.buckets.has(name) ? { name } : refusal(404, 10006, "No such bucket."),
    "GET r2-catalog/.+": () => refusal(404, 40401, "No catalog."),
    "GET storage/kv/namespaces": ({ url }) =>
      Number(new URL(url).searchParams.get("page") ?? 1) > 1 ? [] : [...account.namespaces.values()],
    "POST storage/kv/namespaces": async (request) => {
      const { title } = await request.json();
      return account.namespaces.set(title, { title, id: "b".repeat(32), values: new Map() }).get(title);
    },
    "GET storage/kv/namespaces/(.+)/keys": (_, id) => [...namespace(id).keys()].map((name) => ({ name })),
    "GET storage/kv/namespaces/(.+)/values/(.+)": (_, id, key) => new Response(namespace(id).get(key)),
    "PUT storage/kv/namespaces/(.+)/values/(.+)": async (request, id, key) =>
      void namespace(id).set(key, await request.text()),
    "GET workers/services/([^/]+)": (_, name) =>
      account.workers.has(name)
        ? { default_environment: { script: { tag: name, last_deployed_from: "wrangler" } } }
        : refusal(404, 10090, "No such service."),
    "GET workers/scripts/([^/]+)/settings": (_, name) =>
      account.workers.has(name) ? account.workers.get(name).metadata : noWorker(),
    "GET workers/scripts/([^/]+)/deployments": () => ({ deployments: [] }),
    "GET workers/scripts/([^/]+)/secrets": () => [],
    "POST workers/scripts/([^/]+)/assets-upload-session": async (request) => {
      account.assets = Object.keys((await request.json()).manifest);
      return { jwt: "complete", buckets: [] };
    },
    "PUT workers/scripts/([^/]+)": uploadWorker,
    // A worker that exists is updated as a version, which is then deployed.
    "POST workers/scripts/([^/]+)/versions": uploadWorker,
    "POST workers/scripts/([^/]+)/deployments": () => ({ id: "deployment" }),
    "PATCH workers/scripts/([^/]+)/script-settings": () => ({}),
    "GET workers/subdomain": () => ({ subdomain: "lab" }),
    "GET workers/scripts/([^/]+)/subdomain": (_, name) =>
      account.workers.get(name).address ?? { enabled: true, previews_enabled: true },
    "POST workers/scripts/([^/]+)/subdomain": async (request, name) =>
      settle(name, { address: await request.json() }).address,
    "PUT workers/scripts/([^/]+)/schedules": async (request, name) =>
      void settle(name, { crons: await request.json() }),
    "GET workflows/(.+)": (_, name) => account.workflows.get(name) ?? refusal(404, 10200, "No such workflow."),
    "PUT workflows/(.+)": async (request, name) => void account.workflows.set(name, await request.json()),
  };

  async function answer(request) {
    const call = `${request.method} ${new URL(request.url).pathname.replace(`/accounts/${ACCOUNT}/`, "")}`;
    if (failing.some((pattern) => pattern.test(call))) return refusal(403, 10099, "Not allowed.");
    if (request.method !== "GET") account.writes.push(call);
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(call);
      const result = match && ((await handle(request, ...match.slice(1))) ?? {});
      if (result)
        return result instanceof Response ? result : Response.json({ success: true, errors: [], messages: [], result });
    }
    account.unknown.push(call);
    return refusal(404, 7000, "No route.");
  }

  const server = await serverWith(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = method === "GET" ? undefined : await buffer(incoming);
    const response = await answer(new Request(server.url + url, { method, headers, body }));
    outgoing
      .writeHead(response.status, Object.fromEntries(response.headers))
      .end(Buffer.from(await response.arrayBuffer()));
  });
  const env = { CLOUDFLARE_API_BASE_URL: server.url, CLOUDFLARE_API_TOKEN: "token", CLOUDFLARE_ACCOUNT_ID: ACCOUNT };
  // Wrangler would send even a loopback request through a proxy.
  for (const name of ["http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"]) env[name] = undefined;
  return { account, failing, env, stop: server.stop };
}
