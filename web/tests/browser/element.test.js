import assert from "node:assert/strict";
import { after, test } from "node:test";

import { repository } from "../support.js";
import { DESKTOP, launch, look, onBoard, serve, status, visit } from "./support.js";

const [browser, host] = await Promise.all([launch(), serve(repository("web"))]);
after(() => (host.close(), browser.close()));

/** The board with two people at it, in a game from this position with these dice. */
async function setUp(t, rules, position, dice) {
  const page = await visit(t, browser, `${host.url}tests/browser/element.html`, { ...DESKTOP, isMobile: false });
  await look(page);
  await onBoard(
    page,
    async (board, [rules, position, dice]) => {
      const { Game } = await import("/game/dist/index.js");
      const game = new Game(rules, { position, seed: 1 });
      if (dice) game.roll(dice);
      board.game = game;
      globalThis.heard = [];
      for (const name of ["step", "action", "over", "refused", "error"])
        board.addEventListener(`nard-${name}`, () => heard.push(name));
    },
    [rules, position, dice],
  );
  await look(page);
  return page;
}

const point = (page, number) => page.locator(`[data-point="${number}"]`);
const men = (page) => onBoard(page, (board) => String(board.game.board));
const shown = (page) => status(page, "nard-board").textContent();
const START = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w";

test("a drag moves a man with both dice, a refused one says why, and a right click undoes", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  await point(page, 24).dragTo(point(page, 19));
  assert.deepEqual([await shown(page), await men(page)], ["Point 19 is closed", START]);
  await point(page, 24).dragTo(point(page, 13));
  assert.match(await men(page), /^24:1,13:6/);
  await point(page, 13).click({ button: "right" });
  assert.match(await men(page), /^24:1,18:1/);
  assert.deepEqual(await page.evaluate(() => heard), ["refused", "step", "step"]);
});

test("without one-tap, a tap shows the targets, and a digit plays that die", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  await onBoard(page, (board) => board.setAttribute("one-tap", "off"));
  await point(page, 13).tap();
  assert.deepEqual(await page.$$eval(".target", (targets) => targets.map((target) => target.ariaLabel)), [
    "Point 8, White: 3, move here",
    "Point 7, move here",
    "Point 2, move here",
  ]);
  await point(page, 7).tap();
  await point(page, 8).press("5");
  assert.match(await men(page), /^24:2,13:4,8:2,7:1,6:5,3:1/);
});

test("the last man off ends the game with no Done", async (t) => {
  const page = await setUp(t, "long-nardy", "2:1/24:15/w", [6, 5]);
  await point(page, 2).dragTo(point(page, 0));
  await look(page);
  assert.equal(await page.textContent(".banner"), "White wins by a mars: 2 points");
  assert.deepEqual(await page.evaluate(() => heard), ["step", "action", "over"]);
});

test("a new game is like the match that was set, where no attribute says otherwise", async (t) => {
  const page = await setUp(t, "backgammon", START);
  const begun = await onBoard(page, async (board) => {
    const { Match } = await import("/game/dist/index.js");
    board.match = new Match("tavli", 5);
    const again = () => (board.newGame(), [board.match.rotation, board.match.score.length]);
    return [again(), (board.removeAttribute("rules"), again())];
  });
  assert.deepEqual(begun.flat(), ["backgammon", 5, "tavli", 5]);
});

test("a double is offered and taken", async (t) => {
  const page = await setUp(t, "backgammon", START, [3, 1]);
  await onBoard(page, (board) => board.act("play 8/5 6/5"));
  await page.getByRole("button", { name: "Double" }).click();
  assert.equal(await shown(page), "Black doubles");
  await page.getByRole("button", { name: "Take" }).click();
  assert.deepEqual(
    [await page.textContent(".cube"), await onBoard(page, (board) => board.game.cube.owner)],
    ["2", "white"],
  );
});

test("a wrong attribute is named and the game is kept; names stay text; skins and languages apply", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  for (const [name, value, message] of [
    ["rules", "chess", /chess/],
    ["black", "wizard", /attribute black must be one of/],
    ["animation-time", "NaN", /animation-time/],
  ]) {
    await onBoard(page, (board, [name, value]) => board.setAttribute(name, value), [name, value]);
    assert.match(await shown(page), message);
    assert.deepEqual(await onBoard(page, (board) => board.game.dice), [6, 5]);
    if (name !== "rules") await onBoard(page, (board, name) => board.removeAttribute(name), name);
  }
  await onBoard(page, (board) => {
    board.setAttribute("white-name", "<img src=x>");
    board.style.setProperty("--nard-surface", "rgb(1, 2, 3)");
    board.lang = "ru";
  });
  await page.getByText("Готово").waitFor();
  assert.equal(await page.locator(".name").first().textContent(), "<img src=x>");
  assert.equal(await page.$eval(".surface", (surface) => getComputedStyle(surface).fill), "rgb(1, 2, 3)");
});

test("two bots play on by themselves, and stop when the board is removed", async (t) => {
  const page = await setUp(t, "nard", undefined, null);
  const lengths = await onBoard(page, async (board) => {
    for (const side of ["white", "black"]) board.setAttribute(side, "beginner");
    await new Promise((resolve) => {
      board.addEventListener("nard-action", () => board.game.historyLength === 10 && resolve(board.remove()));
    });
    const then = board.game.historyLength;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const later = board.game.historyLength;
    document.body.append(board);
    await new Promise((resolve) => board.addEventListener("nard-over", resolve));
    return [then, later];
  });
  assert.deepEqual(lengths, [10, 10]);
});
