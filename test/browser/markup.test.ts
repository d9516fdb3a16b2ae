import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../support/cli.ts";
import { buildStore } from "../support/stack.ts";
import { useBrowser } from "./support/browser.ts";
import { settled } from "./support/page.ts";
import { useApi, useHostSite } from "./support/servers.ts";

const markup = (place) => `<img data-injected src=x onerror=alert(1)>${place}</td><script>alert(2)</script>`;
const DISEASE = markup("disease");

function storeWithMarkup() {
  const folder = temporaryFolder();
  const pairs = [
    ...[1, 21, 155].map((mirna) => [mirna, DISEASE]),
    ...[21, 122, 126].map((mirna) => [mirna, "Asthma"]),
    ...[1, 126, 150].map((mirna) => [mirna, "Obesity"]),
  ];
  const rows = pairs.map(
    ([mirna, disease], at) => `hsa-mir-${mirna}\t${disease}\t${100 + at}\t${markup("description")}`,
  );
  writeFileSync(join(folder, "pairs.tsv"), ["miRNA\tdisease\tPMID\tdescription", ...rows].join("\n"));
  const associations = { from: "pairs.tsv", terms: markup("terms") };
  writeFileSync(
    join(folder, "set.json"),
    JSON.stringify({ name: markup("name"), notice: markup("notice"), associations }),
  );
  return buildStore("--dataset", join(folder, "set.json"));
}

const api = useApi(storeWithMarkup);
const hostPage = useHostSite();
const openWithPolicy = useBrowser();

// Without the content security policy, so that only the product's own care keeps the markup from running.
const open = (url, options) => openWithPolicy(url, { api: api.url, bypassCSP: true, ...options });
const visit = (query, options) => open(`${api.url}/?${new URLSearchParams(query)}`, options);
const embed = (attributes, options) =>
  open(hostPage(api.url, `<mirlink-ranking ${attributes}></mirlink-ranking>`), options);

async function expectAsText(page, ...places) {
  for (const place of places) await page.getByText(markup(place)).first().waitFor();
  await settled(page);
  expect(await page.locator("[data-injected], main script").count()).toBe(0);
}

test("the widget shows markup in a disease's name, a description, a notice and a credit as text", async () => {
  const page = await embed(`disease="${DISEASE}" known="only"`);
  await page.locator(".pair").first().click();
  await expectAsText(page, "disease", "description", "notice", "terms", "name");
});

test("the widget shows markup in an unknown name as text", async () => {
  await expectAsText(await embed(`mirna="${markup("unknown")}"`, { failures: true }), "unknown");
});

test("markup in a link template, or in a name that fills it, stays inside the address", async () => {
  const page = await embed(`mirna="miR-155" known="only" link-template='/x?"${markup("template")}&d={disease}'`);
  await expectAsText(page, "disease");
  const { searchParams } = new URL(await page.getByRole("link", { name: DISEASE }).getAttribute("href"));
  expect(searchParams.get("d")).toBe(DISEASE);
});

test.each(["javascript:alert('{mirna}')", " java\tscript:alert(1)", "data:text/html,<script>alert(1)</script>"])(
  "the link template %j makes no link",
  async (template) => {
    const page = await embed(`disease="Asthma" link-template="${template}"`);
    await page.locator(".name").first().click();
    await page.locator(".why").waitFor();
    expect(await page.locator(".name a").count()).toBe(0);
  },
);

test("the explorer shows markup as text in suggestions, headings, explanations and pictures", async () => {
  const page = await visit({});
  await page.getByRole("combobox").fill("<img data");
  await expectAsText(page, "disease", "notice");
  await page.getByRole("option").first().click();
  await page.locator(".pair").first().click();
  await page.locator("figure svg").waitFor();
  expect(await page.locator("figcaption").innerText()).toContain(DISEASE);
  await expectAsText(page, "disease", "terms");
  expect(await page.title()).toBe(`${DISEASE} · mirlink`);
  await page.getByRole("radio", { name: "Known" }).click();
  await page.locator(".pair", { hasText: "Known" }).first().click();
  await expectAsText(page, "description");
});

test("the explorer shows markup as text in a release, a search and a list", async () => {
  await expectAsText(await visit({ view: "release" }), "name", "notice", "terms");
  await expectAsText(await visit({ q: markup("search") }), "search");
  const fragment = new URLSearchParams([
    ["candidates", "miR-21"],
    ["candidates", markup("candidate")],
  ]);
  const list = await open(`${api.url}/?view=list&disease=Asthma#${fragment}`);
  await list.getByRole("rowheader", { name: markup("candidate") }).waitFor();
  await expectAsText(list, "candidate");
});

test("a snippet for names and templates with markup, pasted into a page, is one working widget", async () => {
  const link = `/x?"${markup("template")}`;
  const explorer = await visit({ view: "embed", disease: DISEASE, link });
  await expectAsText(explorer, "disease");
  const page = await open(hostPage(api.url, await explorer.locator("pre").innerText()));
  await page.locator(".pair").first().waitFor();
  expect(await page.locator("mirlink-ranking").getAttribute("link-template")).toBe(link);
  expect(await page.locator("[data-injected]").count()).toBe(0);
});
