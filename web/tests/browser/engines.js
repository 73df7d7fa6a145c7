// The browser that BROWSER names: chromium (the default), firefox or webkit.
// Tests for all three keep to the calls that webdriver.js offers, and to the helpers here.
import assert from "node:assert/strict";
import { after } from "node:test";

import { launch, visit } from "./support.js";
import { drive } from "./webdriver.js";

export const ENGINE = process.env.BROWSER ?? "chromium";

const browser = await (ENGINE === "chromium" ? launch() : drive(ENGINE));
after(() => browser.close());

/** A page with a mouse and keys. The test fails if the page throws. */
export async function open(t, url, assets = url) {
  if (ENGINE === "chromium")
    return visit(t, browser, url, { viewport: { width: 960, height: 680 }, isMobile: false, assets });
  const { page } = browser;
  await page.goto(url);
  await page.evaluate(() => {
    globalThis.thrown = [];
    for (const type of ["error", "unhandledrejection"])
      addEventListener(type, (event) => thrown.push(String(event.message ?? event.reason)));
    document.querySelector("nard-board")?.setAttribute("animation-time", 0);
  });
  t.after(async () => assert.deepEqual(await page.evaluate(() => globalThis.thrown ?? []), []));
  return page;
}

/** Waits for something to show, on the board or else on the page, and gives its middle and its text. */
export async function find(page, selector) {
  const found = await page.waitForFunction((selector) => {
    const element =
      document.querySelector("nard-board")?.shadowRoot?.querySelector(selector) ?? document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
    return width ? { x: x + width / 2, y: y + height / 2, text: element.textContent } : null;
  }, selector);
  return found.jsonValue();
}

export const textOf = async (page, selector) => (await find(page, selector)).text;

export async function click(page, selector, options) {
  const { x, y } = await find(page, selector);
  await page.mouse.click(x, y, options);
}

export async function drag(page, from, to) {
  const [start, end] = [await find(page, from), await find(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move((start.x + end.x) / 2, (start.y + end.y) / 2);
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}
