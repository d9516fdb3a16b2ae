import { describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { eventually, settled, violations } from "./support/page.ts";
import { datedStore, useApi, useHostSite } from "./support/servers.ts";

const api = useApi(datedStore);
const hostPage = useHostSite();
const open = useBrowser();

async function subjects() {
  const [{ id: mirna }] = (await api.get("/v1/search?q=hsa-mir&kind=mirna")).results;
  const [{ disease }] = (await api.get(`/v1/mirnas/${mirna}/diseases?known=only`)).results;
  return { mirna, disease: disease.id };
}

async function openFirstRow(page) {
  await page.getByRole("button", { name: /^Why/ }).first().click();
  await page.locator(".why").waitFor();
}

async function suggest(page) {
  await page.getByRole("combobox").fill("mir");
  await page.getByRole("option").first().waitFor();
  await page.keyboard.press("ArrowDown");
}

const SCENES = {
  "the home page": [() => "/", (page) => page.locator(".counts").waitFor()],
  "the suggestions": [() => "/", suggest],
  "a ranking with a prediction open": [({ disease }) => `/?disease=${disease}`, openFirstRow],
  "a reverse ranking with a known pair open": [({ mirna }) => `/?mirna=${mirna}&known=include`, openFirstRow],
  "a search without a match": [() => "/?q=hsa-mir", (page) => page.getByText("Name not found").waitFor()],
  "a ranked list": [
    ({ disease, mirna }) => `/?view=list&disease=${disease}#candidates=${mirna}&candidates=x&seeds=${mirna}`,
    (page) => page.locator(".readings").first().waitFor(),
  ],
  "the release": [() => "/?view=release", (page) => page.locator("summary").first().click()],
  "the embed page": [({ disease }) => `/?view=embed&disease=${disease}`, openFirstRow],
  "the widget on another site": [
    ({ disease }) => {
      const markup = `<mirlink-ranking disease="${disease}" link-template="/{mirna}"></mirlink-ranking>`;
      return hostPage(api.url, markup);
    },
    openFirstRow,
  ],
};

describe.each([
  [1280, "light"],
  [360, "dark"],
])("at %i pixels, %s", (width, colorScheme) => {
  test.each(Object.keys(SCENES))("%s has no axe-core violations and fits the screen", async (name) => {
    const [address, act] = SCENES[name];
    const page = await open(new URL(address(await subjects()), api.url).href, { api: api.url, width, colorScheme });
    await act(page);
    await settled(page);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    for (const table of await page.locator("table").all()) {
      expect(await table.evaluate((one) => one.offsetWidth - one.parentElement.clientWidth)).toBeLessThanOrEqual(0);
    }
  });
});

test("the release view gives the manifest's sources and counts, and plots its accuracy beside popularity", async () => {
  const { sources, counts, trackRecord } = await api.get("/v1/releases/current");
  const page = await open(`${api.url}/?view=release`);
  await page.locator(".counts").getByText(counts.pairs.toLocaleString("en")).waitFor();
  expect(await page.locator("summary").allInnerTexts()).toEqual(
    sources.map(({ file }) => expect.stringContaining(file)),
  );
  for (const [depth, top] of [10, 20].entries()) {
    await page.getByRole("radio", { name: String(top) }).click();
    const values = trackRecord.lines.flatMap(({ hits: { [depth]: hits } }) => [
      hits.merged,
      hits.specificity,
      hits.popularity,
    ]);
    await eventually(() => page.locator('svg [aria-label="text"] text').allTextContents()).toEqual(
      values.map((value) => value.toFixed(2)),
    );
  }
});
