import { expect, onTestFinished, test } from "vitest";
import { startStack } from "../support/stack.ts";
import { useBrowser } from "./support/browser.ts";
import { expectRanking, hasFocus, tabTo, violations } from "./support/page.ts";
import { starterStore, useApi, useHostSite } from "./support/servers.ts";

const api = useApi(starterStore);
const hostPage = useHostSite();
const open = useBrowser();

const RANKINGS = "**/v1/diseases/**";

function embed(attributes, { url = api.url, ...options } = {}) {
  const page = hostPage(url, `<mirlink-ranking ${attributes}></mirlink-ranking>`);
  return open(page, { api: url, failures: true, ...options });
}

async function expectState(page, ...texts) {
  for (const text of texts) await page.getByText(text).first().waitFor();
  expect(await violations(page)).toEqual([]);
}

async function otherStack(options) {
  const stack = await startStack(api.store, options);
  onTestFinished(stack.stop);
  return stack.url;
}

const lungCancer = () => api.get("/v1/diseases/lung cancer/mirnas?limit=10");

test("the starter's ranking says that it is model-labelled and has no track record", async () => {
  await expectState(await embed('disease="lung cancer"', { failures: false }), "model-labelled set", "no track record");
});

test("placeholders stand in while it loads", async () => {
  const page = await embed('disease="lung cancer"', { prepare: (page) => page.route(RANKINGS, () => {}) });
  await page.getByRole("status", { name: "Loading" }).waitFor();
  await expectState(page);
});

test("an empty list says why, and what a ranking would rest on", async () => {
  const page = await embed('disease="Small Cell Lung Carcinoma" known="only"', { failures: false });
  await expectState(page, "Nothing to list", "no known pair", "rests on popularity and on similar diseases");
});

test.each([
  ["", "Set either the disease or the mirna attribute."],
  ['disease="asthma" mirna="miR-21"', "Set either the disease or the mirna attribute."],
  ['disease="asthma" limit="lots"', /limit.*whole number/],
  ['disease="asthma" release="0123456789abcdef"', "Release not found"],
  ['disease="Small Cell Lung Carcinoma" method="midp"', "nothing to start from"],
])("the attributes %j get a reason, and no offer to try again", async (attributes, reason) => {
  const page = await embed(attributes);
  await expectState(page, reason);
  expect(await page.getByRole("button").count()).toBe(0);
});

test("an unknown name offers near misses, and picking one by keyboard keeps the focus inside", async () => {
  const page = await embed('disease="lung cancr"');
  await expectState(page, "Name not found", "lung cancr");
  await tabTo(page, page.getByRole("button", { name: "Lung Neoplasms" }));
  await page.keyboard.press("Enter");
  await expectRanking(page, await lungCancer());
  expect(await hasFocus(page.locator(".answer"))).toBe(true);
});

test("an ambiguous name offers its meanings", async () => {
  const page = await embed('mirna="miR-200"');
  await expectState(page, "Which one do you mean?");
  await page.getByRole("button", { name: "hsa-mir-200b" }).click();
  await expectRanking(page, await api.get("/v1/mirnas/hsa-mir-200b/diseases?limit=10"));
});

test("a dead service gives a partial answer that names it, and its own method gives a failure", async () => {
  const url = await otherStack({ faults: { spm: "dead" } });
  const partial = await embed('disease="lung cancer"', { url, failures: false });
  await expectState(partial, "Partial answer.", "SPM did not answer");
  expect(await partial.locator(".pair").count()).toBe(10);
  await expectState(await embed('disease="lung cancer" method="spm"', { url }), "cannot answer just now", "Try again");
});

test("when rate-limited, it waits as long as the server asks and then tries again", async () => {
  const url = await otherStack({ limits: { requests: 1 } });
  let requests = 0;
  const page = await embed('disease="lung cancer"', {
    url,
    async prepare(page) {
      await page.clock.install();
      // The allowance is spent just before each request, since the limiter's minute may turn at any time.
      await page.route(RANKINGS, async (route) => {
        requests++;
        for (let spent = 0; spent < 2; spent++) await fetch(route.request().url());
        await route.continue();
      });
    },
  });
  await page.getByText("Too many requests").waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  expect(requests).toBe(1);
  const again = page.waitForRequest(RANKINGS);
  await page.clock.runFor(50_000);
  await again;
  await page.clock.resume();
  await expectState(page, "Too many requests", "60 s");
});

test("when offline, it says so, and recovers with the connection", async () => {
  const page = await embed('disease="asthma"');
  await page.locator(".pair").first().waitFor();
  await page.context().setOffline(true);
  await page.locator("mirlink-ranking").evaluate((element) => element.setAttribute("disease", "lung cancer"));
  await expectState(page, "No connection");
  await page.context().setOffline(false);
  await expectRanking(page, await lungCancer());
});

test("a proxy's error page is a failure that can be tried again", async () => {
  const reply = { status: 502, body: "<h1>Bad gateway</h1>", headers: { "Access-Control-Allow-Origin": "*" } };
  const page = await embed('disease="lung cancer"', {
    prepare: (page) => page.route(RANKINGS, (route) => route.fulfill(reply), { times: 1 }),
  });
  await expectState(page, "status 502");
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRanking(page, await lungCancer());
});

test("a failed explanation leaves the ranking in place", async () => {
  const page = await embed('disease="lung cancer"');
  await page.route("**/mirnas/hsa-*", (route) => route.abort(), { times: 1 });
  await page.locator(".pair").first().click();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".why").waitFor();
  await expectRanking(page, await lungCancer());
});
