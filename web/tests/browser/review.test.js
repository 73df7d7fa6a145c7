// The review, as a player uses it: files, positions, trying again, Back and a reload.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { repository } from "../support.js";
import { assertAccessible, DESKTOP, launch, onBoard, serve, SITE, visit } from "./support.js";

const input = (name) => readFileSync(repository(`core/tests/inputs/${name}`));
const MATCH = ` 3 point match

 Game 1
 <b>Ani</b> : 0                  Boris : 0
  1) 31: 6/3 3/2                 63: 24/18 13/10
  2) 21: 24/23 6/4               61: 8/2 6/5

`;
const [browser, host] = await Promise.all([launch(), serve(SITE)]);
after(() => Promise.all([browser.close(), host.close()]));

const review = (page, selector) => page.locator(`#review .review ${selector}`);

async function enter(t, options) {
  const page = await visit(t, browser, host.url, options);
  await page.click("#new-game .open-review");
  await review(page, ".open-file").waitFor();
  return page;
}

function openFile(page, name, contents) {
  return review(page, "input[type=file]").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  });
}

test("a file shows each player's rating and worst decision first, and survives Back and a reload", async (t) => {
  const page = await enter(t);
  await assertAccessible(page, "#review");
  await openFile(page, "club.mat", MATCH);
  assert.match(await review(page, ".worst .row").first().textContent(), /3-1.*6\/2.*opening.*blunder/);
  assert.equal(await review(page, ".headline").textContent(), "<b>Ani</b> 0 – 0 Boris");
  await assertAccessible(page, "#review");

  await review(page, ".player").last().click();
  assert.match(await review(page, ".worst .row").first().textContent(), /6-1.*8\/2/);
  const worst = await review(page, ".identifier").textContent();
  await review(page, ".back").click();
  const identifier = await review(page, ".identifier").textContent();
  assert.notEqual(identifier, worst);

  await page.goBack();
  await review(page, ".recent .row").getByText("club.mat").waitFor();
  await page.goForward();
  await review(page, ".identifier").waitFor();
  await page.route("**/*.net", (route) => route.abort());
  await page.reload();
  assert.equal(await review(page, ".identifier").textContent(), identifier);
  assert.equal(await review(page, ".player").last().getAttribute("aria-pressed"), "true");
  await review(page, ".leave").click();
  await review(page, ".open-file").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("#review .review").waitFor({ state: "hidden" });
  assert.ok(await page.isVisible("#new-game .open-review"));
});

test("by keyboard alone, a mistake is tried again and the try is given its cost", async (t) => {
  const page = await enter(t, { ...DESKTOP, hasTouch: false, isMobile: false });
  await openFile(page, "club.mat", MATCH);
  await review(page, ".worst .row").first().press("Enter");
  await page.keyboard.press("ArrowRight");
  assert.match(await review(page, ".mover").textContent(), /Boris/);
  await page.keyboard.press("Shift+ArrowLeft");
  await review(page, ".try").press("Enter");
  const board = page.locator("#review .puzzle nard-board");
  await board.evaluate((element) => element.send("play 24/20"));
  await board
    .locator(".status")
    .getByText(/8\/5 6\/5/)
    .waitFor();
  const verdict = await board.evaluate((element) => element.session.view.verdict);
  assert.ok(verdict.loss > 0.1, verdict.text);
  await page.goBack();
  await board.waitFor({ state: "detached" });
  assert.match(await review(page, ".mover").textContent(), /Ani.*blunder/);

  await review(page, ".practise").press("Enter");
  await board.locator(".origin").first().waitFor();
  await board.locator(".next-puzzle").press("Enter");
  assert.deepEqual(await board.evaluate((element) => [...element.game.dice].sort()), [1, 2]);
  await page.keyboard.press("Escape");
  await board.waitFor({ state: "detached" });
  assert.match(await review(page, ".mover").textContent(), /Ani.*turn.*3/);
});

test("a pasted identifier gives its plays and its cube, and typed men are asked for their game", async (t) => {
  const page = await enter(t);
  const paste = async (text) => {
    await review(page, "textarea").fill(text);
    await review(page, ".show-position").click();
  };
  await paste("nonsense");
  await review(page, "[role=alert]").getByText("cannot be read as a position").waitFor();
  await paste("11ccccchhhjjjjj:66666888dddddoo:N0N:13:B");
  assert.match(await review(page, ".choices tr").first().textContent(), /^8\/5 6\/5best/);
  await review(page, ".moves .row").last().click();
  assert.match(await review(page, ".choices tr").first().textContent(), /^no doublebest/);

  await page.goBack();
  await paste("2:2/1:1/w");
  await review(page, ".paste select").selectOption("long-nardy");
  assert.match(await review(page, ".choices").textContent(), /72\.2/);
  assert.equal(await review(page, ".headline").textContent(), "Long Nardy");
});

test("every kind of file opens, and what was not judged is said", async (t) => {
  const page = await enter(t);
  for (const [name, contents, selector, expected] of [
    ["match.xg", input("match.xg"), ".headline", /Ani 0 – 3 Boris/],
    ["beaver.sgf", input("beaver.sgf"), ".games", /\+8/],
    ["position.sgf", input("position.sgf"), ".help", /6–3.*match to/],
    ["illegal.mat", input("illegal-play-then-more.mat"), ".moves", /illegal play.*6-1/],
    ["first.mat", MATCH.replace("6/3 3/2", "9/6 9/8"), ".viewer", /later moves were not judged.*no decision to judge/],
    ["faults.mat", MATCH + "what?\n".repeat(8), ".faults ul", /(what\?.*){8}/],
  ]) {
    await openFile(page, name, contents);
    await review(page, ".stage").waitFor({ state: "attached" });
    assert.match(await review(page, selector).first().textContent(), expected);
    await page.goBack();
  }
  await openFile(page, "<i>photo.png", "\x89PNG\r\n\x1a\n\0\0");
  await page.getByText(/<i>photo.png.* cannot be read as a match/).waitFor();
  assert.doesNotMatch(await page.textContent("#message"), /argument/);
});

test("names in another encoding can be chosen, and an unfinished match is played on", async (t) => {
  const page = await enter(t);
  await openFile(page, "old.mat", Buffer.from(MATCH.replace("Boris", "\xc1\xee\xf0\xe8\xf1"), "latin1"));
  await review(page, ".ask-encoding select").selectOption("windows-1251");
  await review(page, ".player").getByText("Борис").waitFor();
  await review(page, ".play-on").click();
  await page.waitForFunction(() => document.querySelector("nard-board").game.historyLength >= 8);
  assert.equal(await onBoard(page, (board) => board.game.history[1].action), "play 6/2");
});

test("each language has every line, and fits the smallest phone with readable text", async (t) => {
  const keys = (...paths) =>
    paths.flatMap((path) => readFileSync(repository(path), "utf8").match(/^[\w-]+(?= =)/gm)).sort();
  const english = keys("python/nard/analysis/review.ftl", "web/site/review/words/en.ftl");
  for (const file of readdirSync(repository("web/site/review/words")).filter((name) => name !== "en.ftl")) {
    assert.deepEqual(keys(`web/site/review/words/${file}`), english, file);
    const page = await enter(t, { locale: file.slice(0, 2), viewport: { width: 320, height: 480 } });
    await openFile(page, "club.mat", MATCH);
    await review(page, ".try").waitFor();
    const faults = await page
      .locator("#review .review")
      .evaluate((dialog) =>
        [dialog, ...dialog.querySelectorAll(":not(svg *, option)")]
          .filter(
            (it) =>
              parseFloat(getComputedStyle(it).fontSize) < 14 ||
              (it.matches("dialog, button") && it.scrollWidth > it.clientWidth + 1),
          )
          .map((it) => it.className),
      );
    assert.deepEqual(faults, [], file);
    assert.doesNotMatch(await review(page, ".worst").textContent(), /Worst|blunder/);
    await page.close();
  }
});
