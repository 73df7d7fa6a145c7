// A browser, a server of files, and players who use the page as people do.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { chromium } from "playwright-core";

import { repository } from "../support.js";

export { serve } from "../support.js";

export const SITE = repository("web/site/dist");
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-background-networking"],
  });
}

/** A visitor with an empty browser. The test fails if the page throws, breaks its policy or calls another host. */
export async function visit(t, browser, url, { assets = url, ...options } = {}) {
  const origins = [url, assets].map((address) => new URL(address).origin);
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => !origins.includes(new URL(request.url()).origin) && faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.querySelector("nard-board")?.setAttribute("animation-time", 0)),
  );
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  return page;
}

export async function startGame(page, rules, opponent, length = "1") {
  await page.check(`input[value="${rules}"]`);
  await page.waitForSelector("#new-game[open]");
  await page.selectOption("#opponent", opponent);
  await page.selectOption("#length", length);
  await page.click("#play");
}

export const onBoard = (page, read, argument) => page.$eval("nard-board", read, argument);
export const status = (page, board = "#board") => page.locator(`${board} .status`);

/** Waits until nothing moves, and tells what a player can see: the main button, and the middle of a ringed man's point. */
export async function look(page) {
  const seen = await page.waitForFunction(
    () => {
      const board = document.querySelector("nard-board");
      if (!board?.isSettled) return null;
      const [main, origin] = [".main", ".origin"].map((name) => board.shadowRoot.querySelector(name));
      const box = (origin ?? main).getBoundingClientRect();
      return {
        command: main.dataset.command,
        canMove: !!origin,
        isOver: !!board.session.view.result,
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
      };
    },
    null,
    { polling: 10 },
  );
  return seen.jsonValue();
}

/** Plays until `isEnough`, by default to the end of the game, and returns the number of inputs. */
export async function playBy(page, input, isEnough = (seen) => seen.isOver) {
  for (let count = 0; count < 2000; count++) {
    const seen = await look(page);
    if (await isEnough(seen, count)) return count;
    await input(page, seen);
  }
  assert.fail("the game is stuck");
}

export const touch = (page, { x, y }) => page.touchscreen.tap(x, y);
export const mouse = (page, { x, y }) => page.mouse.click(x, y);

export async function assertAccessible(page, within = "html") {
  await page.evaluate(await readFile(repository("web/node_modules/axe-core/axe.min.js"), "utf8"));
  const { violations, passes } = await page.evaluate((within) => axe.run(within, { preload: false }), within);
  assert.ok(passes.length > 5);
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 150))}`),
    [],
  );
}
