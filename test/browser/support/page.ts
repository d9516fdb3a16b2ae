import { readFile } from "node:fs/promises";
import axe from "axe-core";
import { expect } from "vitest";

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The names in the ranking of a page or of one widget. */
export const shownNames = (scope) => scope.locator(".pair .name").allTextContents();

export const namesIn = ({ results }) => results.map(({ mirna, disease }) => mirna ?? disease.name);

export async function expectRanking(scope, ranking) {
  expect(ranking.results.length).toBeGreaterThan(0);
  await eventually(() => shownNames(scope)).toEqual(namesIn(ranking));
}

export const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

/** Reaches a control as someone without a mouse would, and checks that they can see where they are. */
export async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    if (presses === 150) throw new Error(`Tab never reaches ${locator}`);
    await page.keyboard.press("Tab");
  }
  const outline = await locator.evaluate(
    (element) => getComputedStyle(element.type === "radio" ? element.parentElement : element).outlineWidth,
  );
  expect(outline).toBe("2px");
}

/** The name and the text of the file that an action saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

export const settled = (page) => eventually(() => page.locator("[aria-busy=true], .plot:empty").count()).toBe(0);

/** What axe-core finds on the page as it stands, with all its default rules. */
export async function violations(page) {
  await page.evaluate(axe.source);
  // Preloading fetches the style sheets, which a strict policy forbids.
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
}

/**
 * Delays the replies whose address has this text until `release()`, as if they had already arrived when the page
 * cancelled them. Only the page's own check can then keep them from showing.
 */
export async function holdReplies(page, text) {
  await page.evaluate((text) => {
    const realFetch = fetch;
    const gate = Promise.withResolvers();
    const held = [];
    window.fetch = async (url, options) => {
      if (!url.includes(text)) return realFetch(url, options);
      const response = await realFetch(url, { ...options, signal: undefined });
      const body = await response.json();
      held.push(url);
      await gate.promise;
      return Object.assign(response, { json: async () => body });
    };
    window.heldReplies = { held, release: gate.resolve };
  }, text);
  return {
    arrived: () => eventually(() => page.evaluate(() => heldReplies.held.length)).toBeGreaterThan(0),
    release: () =>
      page.evaluate(async () => {
        heldReplies.release();
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }),
  };
}
