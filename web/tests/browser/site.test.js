import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { LANGUAGES } from "nard";
import { MatchRecord } from "nard/records";

import { repository } from "../support.js";
import {
  assertAccessible,
  DESKTOP,
  launch,
  look,
  onBoard,
  playBy,
  serve,
  SITE,
  startGame,
  status,
  touch,
  visit,
} from "./support.js";

const [browser, host] = await Promise.all([launch(), serve(SITE)]);
after(() => (host.close(), browser.close()));

const saved = (page) => onBoard(page, (board) => board.match.save());
const forInputs = (wanted) => (seen, count) => count >= wanted && seen.canMove;

async function withStored(t, text) {
  const storageState = {
    origins: [{ origin: new URL(host.url).origin, localStorage: [{ name: "nard-game", value: text }] }],
  };
  return visit(t, browser, host.url, { storageState });
}

test("a whole game by touch, its review, and its match file", async (t) => {
  const page = await visit(t, browser, host.url);
  await page.waitForSelector("#new-game[open]");
  await assertAccessible(page);
  await startGame(page, "long-nardy", "casual");
  t.diagnostic(`${await playBy(page, touch)} taps`);
  assert.match(await page.textContent("#board .banner"), /You (win|lose)/);
  await assertAccessible(page);

  await page.tap("#review-game");
  await page.locator("#review .worst .row").first().tap();
  assert.match(await page.textContent("#review .mover"), /White.*(doubtful|mistake|blunder)/);
  assert.ok((await page.locator("#review .arrow").count()) > 0);
  await page.tap("#review .leave");

  await page.tap("#open-menu");
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#save-file")]);
  const record = MatchRecord.read(readFileSync(await download.path()));
  assert.deepEqual([record.problems, record.player("black")], [[], "Bot: Casual"]);
  assert.deepEqual(record.games[0].outcome, await onBoard(page, (board) => board.game.outcome));
  await page.reload();
  await page.tap('#board [data-command="new-game"]');
  await page.waitForSelector("#new-game[open]");
});

test("a whole game by keyboard alone, in Persian", async (t) => {
  const page = await visit(t, browser, host.url, { ...DESKTOP, hasTouch: false, isMobile: false, locale: "fa-IR" });
  await page.waitForSelector("#new-game[open]");
  assert.equal(await page.getAttribute("html", "dir"), "rtl");
  const tabTo = async (selector) => {
    for (let count = 0; !(await page.locator(`${selector}:focus`).count()); count++) {
      assert.ok(count < 20, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo('input[name="game"]');
  while (!(await page.isChecked('input[value="backgammon"]'))) await page.keyboard.press("ArrowDown");
  await tabTo("#play");
  await page.keyboard.press("Enter");
  await tabTo("#board .main");
  const keys = async (_, { canMove }) => {
    for (const key of canMove ? ["ArrowRight", "Enter", "Enter"] : ["Enter"]) await page.keyboard.press(key);
  };
  await playBy(page, keys, forInputs(6));
  await assertAccessible(page);
  assert.doesNotMatch(
    await page
      .locator("main")
      .ariaSnapshot()
      .then((tree) =>
        tree
          .match(/"[^"]*"/g)
          .slice(1)
          .join(),
      ),
    /[a-z]{3}/i,
  );
  await playBy(page, keys);
  assert.equal(await onBoard(page, (board) => board.game.rules.preset), "backgammon");
});

test("a reload in mid-turn keeps the step, and play goes on offline, in another game too", async (t) => {
  const own = await serve(SITE);
  t.after(own.close);
  const page = await visit(t, browser, own.url);
  await startGame(page, "plakoto", "beginner", "5");
  // The other games' nets are fetched once the log has over six lines.
  await playBy(page, touch, () =>
    onBoard(page, ({ game, session }) => session.view.log.length > 6 && game.steps.length === 1),
  );
  const before = await saved(page);
  await page.reload();
  await page.waitForSelector('#board [data-command="undo"]');
  assert.equal(await saved(page), before);

  const net = `assets/${readdirSync(`${SITE}/assets`).find((file) => /^hypergammon-[^.]*\.net$/.test(file))}`;
  for (let tries = 0; !(await page.evaluate(async (net) => !!(await caches.match(net)), net)); tries++)
    await page.waitForTimeout(tries < 300 ? 100 : assert.fail("the site was not kept"));
  own.close();
  await page.context().setOffline(true);
  await page.reload();
  await page.waitForSelector('#board [data-command="undo"]');
  assert.equal(await saved(page), before);
  await page.tap("#open-menu");
  await page.tap("#open-new-game");
  await startGame(page, "hypergammon", "advanced");
  await page.locator("#message").getByText("Give up the game in progress").waitFor();
  assert.equal(await saved(page), before);
  await page.locator("#message").getByRole("button", { name: "New game" }).tap();
  await playBy(page, touch);
});

test("a hint is drawn, and a play is taken back", async (t) => {
  const page = await withStored(t, readFileSync(repository("web/tests/golden/site-save-1.json"), "utf8"));
  await page.waitForSelector("#board .origin");
  const before = await saved(page);
  assert.equal(await onBoard(page, (board) => String(board.game.board)), "24:14,17:1/24:14,17:1/w");
  await page.tap('[data-command="hint"]');
  await status(page).getByText("Chance of winning").waitFor();
  assert.ok((await page.locator("#board .arrow").count()) > 0);
  await playBy(page, touch, ({ command }) => command === "done");
  // A press any sooner after the last would be taken for the second half of a double tap.
  await page.waitForTimeout(450);
  await page.tap("#board .main");
  await look(page);
  assert.notEqual(await saved(page), before);
  await page.waitForTimeout(450);
  await page.tap('[data-command="take-back"]');
  await look(page);
  assert.equal(await saved(page), before);
});

test("a damaged save is explained and set aside", async (t) => {
  const golden = readFileSync(repository("web/tests/golden/site-save-1.json"), "utf8");
  for (const damaged of [
    golden.slice(0, 90),
    golden.replace("24/", "23/"),
    golden.replace('"version":1', '"version":2'),
  ]) {
    const page = await withStored(t, damaged);
    await page.getByText("Your saved game could not be opened").waitFor();
    await page.tap("#message button");
    await startGame(page, "nard", "person");
    await playBy(page, touch, forInputs(1));
    assert.equal(await page.evaluate(() => localStorage.getItem("nard-game-damaged")), damaged);
  }
});

test("a net that fails to download is explained, and the game goes on when it comes", async (t) => {
  const own = await serve(SITE);
  t.after(own.close);
  own.broken = /\.net$/;
  const page = await visit(t, browser, own.url);
  await startGame(page, "fevga", "expert");
  await playBy(page, touch, ({ command }) => command === "retry");
  assert.match(await status(page).textContent(), /The bot could not be loaded/);
  const before = await onBoard(page, (board) => board.game.history);
  own.broken = null;
  await playBy(page, touch, forInputs(3));
  assert.deepEqual((await onBoard(page, (board) => board.game.history)).slice(0, before.length), before);
});

test("a dropped file is reviewed with its names as text, and one that is no match is refused", async (t) => {
  const page = await visit(t, browser, host.url);
  await startGame(page, "tavla", "person");
  await playBy(page, touch, forInputs(2));
  const before = await saved(page);
  const drop = (name, text) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, text],
    );
  await drop("<i>letter.txt", "Dear Ani, see you at six.");
  await page.getByText(/<i>letter.txt.* cannot be read as a match/).waitFor();
  await page.tap("#message button");
  await drop("club.mat", "1 point match\nGame 1\n<b>Ani</b> : 0   Boris : 0\n1) 31: 6/3 3/2   42: 8/4 6/4");
  await page.locator("#review .worst").getByText("blunder").waitFor();
  assert.equal(await page.locator("#review .name").first().textContent(), "<b>Ani</b>");
  assert.equal(await saved(page), before);
});

test("an older tab never overwrites a newer game", async (t) => {
  const first = await withStored(t, readFileSync(repository("web/tests/golden/site-save-1.json"), "utf8"));
  await first.waitForSelector("#board .origin");
  const second = await first.context().newPage();
  await second.goto(host.url);
  await second.waitForSelector("#board .origin");
  await playBy(second, touch, ({ command }) => command === "done");
  const newer = await saved(second);
  await first.tap("#open-menu");
  await first.getByLabel("Sound").click();
  await first.reload();
  await first.waitForSelector('#board [data-command="undo"]');
  assert.equal(await saved(first), newer);
});

for (const [rules, locale] of [
  ["long-nardy", "ru"],
  ["backgammon", "fa"],
]) {
  test(`the guided game of ${rules} is won by following it, and replaces no game`, async (t) => {
    const page = await visit(t, browser, host.url, { locale, viewport: { width: 320, height: 480 } });
    await page.tap(`[data-learn="${rules}"]`);
    await page.waitForSelector(".guided");
    const lines = new Set();
    await playBy(page, touch, async ({ isOver }) => {
      const [line, isCut] = await status(page).evaluate((it) => [
        it.textContent,
        it.scrollHeight > it.clientHeight + 1,
      ]);
      assert.ok(!isCut, line);
      if (line) lines.add(line);
      return isOver;
    });
    assert.equal(lines.size, 8, [...lines].join("\n"));
    assert.deepEqual(await onBoard(page, ({ game }) => [game.outcome.winner, localStorage.getItem("nard-game")]), [
      "white",
      null,
    ]);
  });
}

test("the front page fits a small phone in every language, and Tavli leaves the length alone", async (t) => {
  const page = await visit(t, browser, host.url);
  await page.check('input[value="tavli"]');
  assert.equal(await page.inputValue("#length"), "5");
  await page.check('input[value="fevga"]');
  assert.equal(await page.inputValue("#length"), "1");
  const cutOff = () => {
    const pen = document.createElement("canvas").getContext("2d");
    return [...document.querySelectorAll("#new-game :is(select, footer button)")].flatMap((element) => {
      const { left, right, top, bottom, width } = element.getBoundingClientRect();
      pen.font = getComputedStyle(element).font;
      const texts = width ? [...(element.options ?? [])].map(({ text }) => text) : [];
      const isOut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      return isOut ? [element.id] : texts.filter((text) => pen.measureText(text).width > width - 24);
    });
  };
  const faults = [];
  for (const language of Object.keys(LANGUAGES)) {
    await page.selectOption("#new-game .language", language);
    await page.waitForSelector(`html[lang="${language}"]`, { state: "attached" });
    for (const [width, height] of [
      [320, 480],
      [640, 280],
    ]) {
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(cutOff)).map((fault) => `${language} ${width}: ${fault}`));
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/front-${language}-${width}.png` });
    }
  }
  assert.deepEqual(faults, []);
});

test("rules that fail to download are told of in the player's language, and tried again", async (t) => {
  const own = await serve(SITE);
  t.after(own.close);
  own.broken = /\.wasm$/;
  const page = await visit(t, browser, own.url, { locale: "ru" });
  await page.locator("#not-loaded").getByText("Проверьте связь").waitFor();
  own.broken = null;
  await page.getByRole("button", { name: "Повторить" }).tap();
  await page.waitForSelector("#new-game[open]");
});
