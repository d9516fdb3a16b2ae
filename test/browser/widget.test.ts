import { expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { eventually, expectRanking, holdReplies, shownNames, tabTo } from "./support/page.ts";
import { datedStore, useApi, useHostSite } from "./support/servers.ts";

const api = useApi(datedStore);
const hostPage = useHostSite();
const open = useBrowser();

const embed = (markup, options) => open(hostPage(api.url, markup), { api: api.url, ...options });
const rankingOf = (disease, query = "limit=10") => api.get(`/v1/diseases/${disease}/mirnas?${query}`);
const set = (widget, attributes) =>
  widget.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);
const styleOf = (locator) => locator.evaluate((element) => ({ ...getComputedStyle(element) }));

/** A well-studied miRNA and two of its diseases. */
async function subjects() {
  const [{ id: mirna }] = (await api.get("/v1/search?q=hsa-mir&kind=mirna")).results;
  const { results } = await api.get(`/v1/mirnas/${mirna}/diseases?known=only`);
  return { mirna, disease: results[0].disease.id, other: results[1].disease.id };
}

async function embedOne(attributes = "", options = {}) {
  const names = await subjects();
  const page = await embed(`<mirlink-ranking disease="${names.disease}" ${attributes}></mirlink-ranking>`, options);
  await page.locator(".pair").first().waitFor();
  return { ...names, page, widget: page.locator("mirlink-ranking") };
}

test("two lines show the API's ranking on a site with a strict policy", async () => {
  const { page, disease } = await embedOne();
  const ranking = await rankingOf(disease);
  await expectRanking(page, ranking);
  const last = page.locator(".pair").last();
  expect(await last.innerText()).toMatch(
    new RegExp(`^10\\s.*Predicted.*${ranking.results[9].score.toPrecision(3)}`, "s"),
  );
  const widthOf = async (selector) => (await last.locator(selector).boundingBox()).width;
  const share = ranking.results[9].score / ranking.results[0].score;
  expect((await widthOf(".bar span")) / (await widthOf(".bar"))).toBeCloseTo(share, 1);
  const footer = await page.locator(".foot").innerText();
  for (const text of [ranking.release.id, ranking.release.credit, ranking.trackRecord.text])
    expect(footer).toContain(text);
});

test("the site's CSS does not reach in", async () => {
  const { page, disease } = await embedOne();
  expect((await styleOf(page.locator("h1"))).textTransform).toBe("uppercase");
  const markup = `<mirlink-ranking disease="${disease}"></mirlink-ranking>`;
  const plain = await open(hostPage(api.url, markup, { aggressive: false }), { api: api.url });
  for (const selector of [".head strong", ".name", ".mark", ".bar span", ".foot a"]) {
    const look = async (one) => {
      const { color, backgroundColor, font, letterSpacing, textTransform, textAlign, textIndent, whiteSpace, cursor } =
        await styleOf(one.locator(selector).first());
      return { color, backgroundColor, font, letterSpacing, textTransform, textAlign, textIndent, whiteSpace, cursor };
    };
    expect(await look(page)).toEqual(await look(plain));
  }
  const heightOn = async (one) => (await one.locator("mirlink-ranking").boundingBox()).height;
  expect(await heightOn(page)).toBe(await heightOn(plain));
});

test("it keeps a usable width in a flex row, and still fits a narrow screen", async () => {
  const { page, widget } = await embedOne();
  await page.locator("main").evaluate((main) => {
    main.firstElementChild.remove();
    main.style.display = "flex";
  });
  expect((await widget.boundingBox()).width).toBeGreaterThan(540);
  await page.setViewportSize({ width: 320, height: 600 });
  expect((await widget.boundingBox()).width).toBe(304);
});

test("it sends and stores no cookies", async () => {
  const requests = [];
  const { page } = await embedOne("", {
    async prepare(page) {
      await page.context().addCookies([{ name: "visitor", value: "1", url: api.url }]);
      page.on("request", (request) => request.url().includes("/v1/") && requests.push(request));
    },
  });
  expect(requests).toHaveLength(1);
  expect(await requests[0].allHeaders()).not.toHaveProperty("cookie");
  expect(await page.context().cookies()).toHaveLength(1);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a row opens by mouse to its reasons and PubMed links, and tells the page", async () => {
  const { page, disease } = await embedOne();
  await page.evaluate(() => {
    window.selections = [];
    document.addEventListener("mirlink-select", ({ detail }) => selections.push(detail));
  });
  const ranking = await rankingOf(disease);
  const { mirna, rank, score, known, evidence } = ranking.results[1];
  const why = await api.get(`/v1/diseases/${disease}/mirnas/${mirna}`);
  await page.getByText(mirna, { exact: true }).click();
  await page.getByText(why.summary).waitFor();
  const [{ pmid, url }] = why.seeds[0].citations;
  expect(
    await page
      .getByRole("link", { name: `PubMed ${pmid}` })
      .first()
      .getAttribute("href"),
  ).toBe(url);
  await page.getByRole("button", { name: `Show all ${why.seeds.length} miRNAs` }).click();
  await page
    .locator(".reason", { hasText: why.seeds.at(-1).mirna })
    .first()
    .waitFor();

  await page.getByRole("button", { name: `Why ${mirna}`, exact: true }).click();
  await page.locator(".why").waitFor({ state: "detached" });
  expect(await page.evaluate(() => selections)).toEqual([
    { mirna, disease: ranking.disease, rank, score, known, evidence, release: ranking.release.id },
  ]);
});

test("a row opens and closes by keyboard, and keeps the focus", async () => {
  const { page } = await embedOne();
  const button = page.getByRole("button", { name: /^Why/ }).nth(2);
  await tabTo(page, button);
  await page.keyboard.press("Enter");
  await page.locator(".why").waitFor();
  expect(await button.getAttribute("aria-expanded")).toBe("true");
  await page.keyboard.press("Space");
  await page.locator(".why").waitFor({ state: "detached" });
});

test("every attribute is observed, and a change of several makes one request", async () => {
  const { page, widget, disease, other, mirna } = await embedOne();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await set(widget, { disease: other, method: "midp", limit: "4" });
  await expectRanking(page, await rankingOf(other, "method=midp&limit=4"));
  expect(requests).toHaveLength(1);

  await set(widget, { disease, method: null, known: "only" });
  const known = await rankingOf(disease, "known=only&limit=4");
  await expectRanking(page, known);
  expect(await page.locator(".pair").first().innerText()).toMatch(
    new RegExp(`Known\\s+${known.results[0].papers} paper`),
  );

  await set(widget, { disease: null, known: null, mirna, release: known.release.id });
  const reverse = await api.get(`/v1/mirnas/${mirna}/diseases?limit=4`);
  await expectRanking(page, reverse);
  expect(requests.at(-1)).toContain(`release=${known.release.id}`);

  await set(widget, { "link-template": "/d/{diseaseId}?m={mirna}" });
  const [{ disease: first }] = reverse.results;
  expect(await page.getByRole("link", { name: first.name, exact: true }).getAttribute("href")).toBe(
    new URL(`/d/${encodeURIComponent(first.id)}?m=${mirna}`, page.url()).href,
  );
  expect(requests).toHaveLength(3);
});

test("a slow earlier reply never overwrites a later one", async () => {
  const { page, widget, disease, other } = await embedOne();
  const slow = await holdReplies(page, encodeURIComponent(other));
  await set(widget, { disease: other });
  await slow.arrived();
  expect(await shownNames(page)).toEqual([]);
  await set(widget, { disease, limit: "3" });
  const latest = await rankingOf(disease, "limit=3");
  await expectRanking(page, latest);
  await slow.release();
  expect(await shownNames(page)).toEqual(latest.results.map(({ mirna }) => mirna));
});

test("several widgets stand apart, and the script may be loaded twice", async () => {
  const { disease, mirna } = await subjects();
  const page = await embed(`
    <script type="module" src="${api.url}/widget.js?again"></script>
    <mirlink-ranking disease="${disease}" limit="3"></mirlink-ranking>
    <mirlink-ranking mirna="${mirna}" limit="5"></mirlink-ranking>`);
  const [first, second] = await page.locator("mirlink-ranking").all();
  await expectRanking(first, await rankingOf(disease, "limit=3"));
  await expectRanking(second, await api.get(`/v1/mirnas/${mirna}/diseases?limit=5`));
  await second.locator(".pair").first().click();
  await second.locator(".why").waitFor();
  expect(await first.locator(".why").count()).toBe(0);
});

test("it survives being moved, removed and put back", async () => {
  const { page, widget, disease } = await embedOne();
  await page.locator(".pair").first().click();
  await page.locator(".why").waitFor();
  const element = await widget.elementHandle();
  await element.evaluate((element) => document.body.append(element));
  expect(await page.locator(".why").count()).toBe(1);
  await element.evaluate((element) => element.remove());
  await element.evaluate((element) => document.body.append(element));
  await expectRanking(page, await rankingOf(disease));
});

test("it follows the reader's colour scheme, the theme attribute and the variables", async () => {
  const { page, widget } = await embedOne("", { colorScheme: "dark" });
  const background = async () => (await styleOf(page.locator(".mirlink"))).backgroundColor;
  expect(await background()).toBe("rgb(22, 28, 36)");
  await set(widget, { theme: "light" });
  await eventually(background).toBe("rgb(255, 255, 255)");
  await page.evaluate(() => {
    document.body.style.setProperty("--mirlink-background", "rgb(1, 2, 3)");
    document.body.style.setProperty("--mirlink-accent", "rgb(4, 5, 6)");
    document.body.style.setProperty("--mirlink-font-size", "20px");
  });
  expect(await background()).toBe("rgb(1, 2, 3)");
  expect((await styleOf(page.locator(".bar span").first())).backgroundColor).toBe("rgb(4, 5, 6)");
  expect((await styleOf(page.locator(".name").first())).fontSize).toBe("20px");
});

test("its link opens the same ranking in the explorer", async () => {
  const { page, disease } = await embedOne('method="spm"');
  const explorer = await open(await page.getByRole("link", { name: "Open in mirlink" }).getAttribute("href"));
  await expectRanking(explorer, await rankingOf(disease, "method=spm"));
});
