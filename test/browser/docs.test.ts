import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { eventually, violations } from "./support/page.ts";
import { starterStore, useApi } from "./support/servers.ts";

const api = useApi(starterStore);
const open = useBrowser();

test("/docs lists every operation of /openapi.json, and runs one", async () => {
  const { paths } = await api.get("/openapi.json");
  const page = await open(`${api.url}/docs`);
  const listed = () => page.locator("[data-path]").evaluateAll((all) => all.map(({ dataset }) => dataset.path).sort());
  await eventually(listed).toEqual(Object.keys(paths).sort());

  await page.locator('[data-path="/v1/diseases/{disease}/mirnas"]').click();
  await page.getByPlaceholder("disease").fill("asthma");
  await page.getByRole("button", { name: "Execute" }).click();
  const body = page.locator(".live-responses-table .highlight-code pre");
  expect(JSON.parse(await body.textContent())).toEqual(await api.get("/v1/diseases/asthma/mirnas"));
});

test.each(["light", "dark"])("/docs opens without axe-core violations, %s", async (colorScheme) => {
  const page = await open(`${api.url}/docs`, { colorScheme });
  await page.locator("[data-path]").first().waitFor();
  expect(await violations(page)).toEqual([]);
});

test("/docs says so when the document cannot be loaded", async () => {
  const prepare = (page) => page.route("**/openapi.json", (route) => route.fulfill({ status: 503 }));
  const page = await open(`${api.url}/docs`, { prepare, failures: true });
  await page.getByText("Failed to load API definition").waitFor();
});
