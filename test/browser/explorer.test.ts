import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import {
  eventually,
  expectRanking,
  hasFocus,
  holdReplies,
  namesIn,
  saved,
  settled,
  shownNames,
  tabTo,
} from "./support/page.ts";
import { starterStore, useApi } from "./support/servers.ts";

const api = useApi(starterStore);
const open = useBrowser();

const LUNG = "MESH:D008175";

const visit = (path, options) => open(api.url + path, options);
const lung = (query = "") => api.get(`/v1/diseases/${LUNG}/mirnas?${query}`);
const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function expectExplanation(page, mirna) {
  const why = await api.get(`/v1/diseases/${LUNG}/mirnas/${mirna}`);
  await page.getByText(why.summary).waitFor();
  await settled(page);
  const picture = await page.getByRole("img", { name: `What leads to ${mirna}` }).textContent();
  for (const name of [mirna, why.seeds[0].mirna, why.similarDiseases[0].name]) expect(picture).toContain(name);
}

async function expectWholeList(file, format, query = "") {
  const { total, release } = await lung(query);
  const response = await api.fetch(`/v1/diseases/${LUNG}/mirnas?${query}&limit=${total}&format=${format}`);
  expect(file.text).toBe(Buffer.from(await response.arrayBuffer()).toString());
  expect(file.text.trim().split("\n")).toHaveLength(total + 1);
  expect(file.name).toMatch(new RegExp(`^mirlink-lung-neoplasms-\\w+-${release.id}\\.${format}$`));
}

test("search, ranking, explanation and download work by mouse", async () => {
  const page = await visit("/");
  await page.getByRole("combobox").click();
  await page.keyboard.type("lung can");
  await page.getByRole("option", { name: /^Lung Neoplasms/ }).click();
  const ranking = await lung();
  await expectRanking(page, ranking);
  await page.getByText(ranking.release.notice).waitFor();
  expect(await page.title()).toBe("Lung Neoplasms · mirlink");

  const { mirna, ranks } = ranking.results[0];
  const figures = await page.locator(".pair").first().locator(".figure").allTextContents();
  expect(figures.slice(1)).toEqual([ranks.midp, ranks.midpe, ranks.spm, ranks.popularity].map((rank) => `#${rank}`));
  await page.locator(".pair").first().click();
  await expectExplanation(page, mirna);

  await radio(page, "SPM").click();
  await expectRanking(page, await lung("method=spm"));
  const file = await saved(page, () => page.getByRole("button", { name: "Download all as CSV" }).click());
  await expectWholeList(file, "csv", "method=spm");
});

test("search, ranking, explanation and download work by keyboard alone", async () => {
  const page = await visit("/");
  await tabTo(page, page.getByRole("combobox"));
  await page.keyboard.type("lung can");
  await page.getByRole("option", { name: /^Lung Neoplasms/ }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.getByRole("option", { name: /^Lung Neoplasms/, selected: true }).waitFor();
  await page.keyboard.press("Enter");
  await expectRanking(page, await lung());
  expect(await hasFocus(heading(page, "Lung Neoplasms"))).toBe(true);

  await tabTo(page, radio(page, "Merged"));
  await page.keyboard.press("ArrowRight");
  const ranking = await lung("method=midp");
  await expectRanking(page, ranking);
  expect(await hasFocus(radio(page, "MIDP"))).toBe(true);

  await tabTo(page, page.getByRole("button", { name: /^Why/ }).first());
  await page.keyboard.press("Enter");
  await expectExplanation(page, ranking.results[0].mirna);

  await tabTo(page, page.getByRole("button", { name: "Download all as TSV" }));
  await expectWholeList(await saved(page, () => page.keyboard.press("Enter")), "tsv", "method=midp");

  await tabTo(page, page.getByRole("button", { name: "Next" }));
  await page.keyboard.press("Enter");
  await expectRanking(page, await lung("method=midp&offset=20"));
  expect(await hasFocus(page.getByRole("button", { name: "Next" }))).toBe(true);
});

test("every example leads to a ranking", async () => {
  const page = await visit("/");
  const examples = await page.locator(".hero a").allTextContents();
  expect(examples.length).toBeGreaterThan(2);
  for (const name of examples) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator(".pair").first().waitFor();
    await page.goBack();
  }
});

test("Enter resolves the typed text, and never takes a suggestion for it", async () => {
  const page = await visit("/");
  const enter = async (text) => {
    await page.getByRole("combobox").fill(text);
    await page.getByRole("option").first().waitFor();
    await page.keyboard.press("Enter");
  };
  await enter("miR-21");
  await expectRanking(page, await api.get("/v1/mirnas/hsa-mir-21/diseases"));
  await enter("miR-200");
  await page.getByText("Which one do you mean?").waitFor();
  await enter("lung neop");
  await page.getByText("Name not found").waitFor();
  await page.getByRole("link", { name: "Lung Neoplasms" }).click();
  await expectRanking(page, await lung());

  await page.evaluate(() => history.go(-4));
  await heading(page, "Which microRNA to test next?").waitFor();
});

test("Escape closes the suggestions, and a slow earlier search never replaces a later one", async () => {
  const page = await visit("/");
  const slow = await holdReplies(page, "q=lung");
  await page.getByRole("combobox").fill("lung");
  await slow.arrived();
  await page.getByRole("combobox").fill("asth");
  await page.getByRole("option", { name: /^Asthma/ }).waitFor();
  await slow.release();
  expect(await page.getByRole("option").first().innerText()).toMatch(/^Asthma/);
  await page.keyboard.press("Escape");
  await page.getByRole("listbox").waitFor({ state: "hidden" });
});

test("a slow earlier ranking never replaces a later one", async () => {
  const page = await visit(`/?disease=${LUNG}`);
  const slow = await holdReplies(page, "method=midp&");
  await radio(page, "MIDP").click();
  await slow.arrived();
  await radio(page, "SPM").click();
  const latest = await lung("method=spm");
  await expectRanking(page, latest);
  await slow.release();
  expect(await shownNames(page)).toEqual(namesIn(latest));
});

test("the address holds the state, for a link and for the back button", async () => {
  const page = await visit(`/?disease=${LUNG}`);
  await radio(page, "Specificity").click();
  await radio(page, "Both").click();
  await page.getByRole("button", { name: "Next" }).click();
  const second = await lung("sort=specificity&known=include&offset=20");
  await expectRanking(page, second);
  await page.locator(".pair").last().click();

  const linked = await open(page.url());
  await expectRanking(linked, second);
  await linked.locator(".why", { hasText: second.results.at(-1).mirna }).waitFor();

  await page.goBack();
  await page.goBack();
  await expectRanking(page, await lung("sort=specificity"));
  expect(await radio(page, "Predicted").isChecked()).toBe(true);
});

test("going back returns to the row that was left", async () => {
  const page = await visit(`/?disease=${LUNG}`);
  await page.locator(".pair").nth(19).click();
  const link = page.getByRole("link", { name: /^Rank diseases for/ });
  await link.waitFor();
  await settled(page);
  await link.scrollIntoViewIfNeeded();
  const position = await page.evaluate(() => scrollY);
  expect(position).toBeGreaterThan(400);
  await link.click();
  await page.getByRole("table", { name: /^Diseases ranked for/ }).waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await link.waitFor();
  await eventually(() => page.evaluate(() => scrollY)).toBe(position);
});

test("bars keep the first page's scale on later pages", async () => {
  const page = await visit(`/?disease=${LUNG}&page=2`);
  const [best, later] = [(await lung()).results[0], (await lung("offset=20")).results[0]];
  const width = () =>
    page
      .locator(".bar span")
      .first()
      .evaluate(({ style }) => Number.parseFloat(style.width));
  await eventually(width).toBeCloseTo((100 * later.score) / best.score, 2);
});

test("a method that cannot rank a disease says why, and the switch stays", async () => {
  const page = await visit("/?disease=MESH:D055752&method=spm", { failures: true });
  await page.getByText("nothing to start from").waitFor();
  await heading(page, "Small Cell Lung Carcinoma").waitFor();
  await radio(page, "Merged").click();
  await expectRanking(page, await api.get("/v1/diseases/MESH:D055752/mirnas"));
  await page.getByText("rests on popularity and on similar diseases").waitFor();
});

test("a page past the end leads back to the last one", async () => {
  const page = await visit(`/?disease=${LUNG}&page=50`);
  const { total } = await lung();
  await page.getByText(`The list ends at ${total}.`).waitFor();
  await page.getByRole("button", { name: "Previous" }).click();
  await expectRanking(page, await lung(`offset=${20 * (Math.ceil(total / 20) - 1)}`));
});

test("a failed download is reported and saves nothing", async () => {
  const page = await visit(`/?disease=${LUNG}`, { failures: true });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.route(/format=tsv/, (route) => route.abort());
  await page.getByRole("button", { name: "Download all as TSV" }).click();
  await page.getByRole("alert").getByText("The download failed.").waitFor();
  expect(downloads).toEqual([]);
});

test("an undated release claims no accuracy", async () => {
  const page = await visit("/?view=release");
  await page.getByText("This release has no track record").waitFor();
  expect(await page.locator("figure").count()).toBe(0);
});

test('"Embed this" previews the ranking and gives a snippet that follows the settings', async () => {
  const page = await visit(`/?disease=${LUNG}&method=midpe`, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("link", { name: "Embed this" }).click();
  await radio(page, "5").click();
  await page.getByRole("checkbox", { name: /^Pin this release/ }).click();
  const ranking = await lung("method=midpe&limit=5");
  await expectRanking(page.locator("mirlink-ranking[release]"), ranking);
  await page.getByRole("button", { name: "Copy the snippet" }).click();
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `<script type="module" src="${api.url}/widget.js"></script>\n` +
      `<mirlink-ranking disease="${LUNG}" method="midpe" limit="5" release="${ranking.release.id}"></mirlink-ranking>`,
  );
});
