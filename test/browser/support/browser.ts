import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

function chromiumPath() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.MIRLINK_CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error("Chromium is not on the PATH. Install it, or set MIRLINK_CHROMIUM to its path.");
  return path;
}

/**
 * Gives a test file `open(url, options)`. A test fails if one of its pages logs an error, throws, breaks its content
 * security policy or asks for anything from a third origin. Such a request is stopped before it leaves the browser.
 *
 * - `api`: the API's origin, if it is not the page's.
 * - `failures`: whether the test expects requests to fail, which Chromium itself logs as errors.
 * - `prepare(page)`: runs before the page loads.
 */
export function useBrowser() {
  let browser;
  const contexts = [];
  const faults = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath(), args: QUIET });
  });
  afterEach(async () => {
    const seen = faults.splice(0);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    faults.length = 0;
    expect(seen).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function open(url, { api, failures = false, prepare, width = 1280, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width, height: 800 }, ...options });
    contexts.push(context);
    const origins = [new URL(url).origin, api];
    await context.route(
      ({ origin }) => !origins.includes(origin),
      (route) => {
        faults.push(`third-party request: ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("dialog", (dialog) => {
      faults.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    page.on("console", (message) => {
      const expected = failures && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    await prepare?.(page);
    await page.goto(url);
    return page;
  };
}
