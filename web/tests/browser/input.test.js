// Fingers, the mouse, keys and screen readers on the board, in every browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { men, openBoard, point, setUp, shown, START, texts } from "./board.js";
import { click, drag, ENGINE, find, textOf } from "./engines.js";
import { assertAccessible, look, mouse, onBoard, playBy } from "./support.js";

const focused = (page) =>
  onBoard(page, ({ shadowRoot }) => shadowRoot.activeElement.dataset.point ?? shadowRoot.activeElement.textContent);

test("a drag moves a man with both dice, a refused one says why, and a right click undoes", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  await drag(page, point(24), point(19));
  assert.deepEqual([await shown(page), await men(page)], ["Point 19 is closed", START]);
  await drag(page, point(24), point(13));
  assert.match(await men(page), /^24:1,13:6/);
  assert.deepEqual(await page.evaluate(() => heard), ["refused", "step", "step"]);
  // WebKit's driver never lets the right button go, which would spoil every later click.
  if (ENGINE === "webkit") return;
  await click(page, point(13), { button: "right" });
  assert.match(await men(page), /^24:1,18:1/);
});

test("without one-tap, a tap shows the targets, and a digit plays that die", async (t) => {
  const page = await setUp(t, "backgammon", START, [6, 5]);
  await onBoard(page, (board) => board.setAttribute("one-tap", "off"));
  await click(page, point(13));
  assert.deepEqual(
    await onBoard(page, ({ shadowRoot }) => [...shadowRoot.querySelectorAll(".target")].map((it) => it.ariaLabel)),
    ["Point 8, White: 3, move here", "Point 7, move here", "Point 2, move here"],
  );
  await click(page, point(7));
  await onBoard(page, ({ shadowRoot }, selector) => shadowRoot.querySelector(selector).focus(), point(8));
  await page.keyboard.press("5");
  assert.match(await men(page), /^24:2,13:4,8:2,7:1,6:5,3:1/);
});

test("the last man off ends the game with no Done", async (t) => {
  const page = await setUp(t, "long-nardy", "2:1/24:15/w", [6, 5]);
  await drag(page, point(2), point(0));
  assert.equal(await textOf(page, ".banner"), "White wins by a mars: 2 points");
  assert.deepEqual(await page.evaluate(() => heard), ["step", "action", "over"]);
});

test("a double tap on Double does not answer it too", async (t) => {
  const page = await setUp(t, "backgammon", START, [3, 1]);
  await onBoard(page, (board) => board.act("play 8/5 6/5"));
  await onBoard(page, ({ shadowRoot }) => {
    const { x, y, width } = shadowRoot.querySelector('[data-command="double"]').getBoundingClientRect();
    const tap = () =>
      shadowRoot
        .elementFromPoint(x + width / 2, y + 9)
        .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    tap();
    tap();
  });
  assert.equal(await shown(page), "Black doubles");
  await sleep(450);
  await click(page, '[data-command="take"]');
  assert.deepEqual([await textOf(page, ".cube"), await onBoard(page, ({ game }) => game.cube.owner)], ["2", "white"]);
});

test("the first Tab reaches the throw, arrows go the way they point, and a screen reader is told all", async (t) => {
  const page = await openBoard(t);
  await onBoard(
    page,
    (board) => void (board.session = new nard.Session({ rules: "backgammon", length: 3, dice: ["65"] })),
  );
  await look(page);
  const route = [];
  for (const key of ["Tab", "Enter", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowDown", "Enter", "Escape"]) {
    await page.keyboard.press(key);
    route.push(await focused(page));
  }
  assert.deepEqual(route.slice(1), ["24", "13", "24", "13", "8", "2", "8"]);
  // With no window manager, WebKit's window is never active, and so nothing in it is drawn as focused.
  if (ENGINE !== "webkit") assert.match(await textOf(page, ".keys"), /^Arrow keys/);
  assert.deepEqual(await texts(page, "#in-hand"), ["Dice to play: 6, 5. The cube is at 1, in the middle."]);
  for (const key of ["6", "Backspace"]) await page.keyboard.press(key);
  assert.deepEqual((await texts(page, ".spoken p")).slice(-2), ["8/2", "Undone: 8/2"]);
  if (ENGINE === "chromium") await assertAccessible(page, "nard-board");
});

test("a whole game against a bot, by the mouse", async (t) => {
  const page = await openBoard(t);
  await onBoard(page, (board) => {
    for (const [name, value] of Object.entries({ rules: "hypergammon", length: 1, black: "casual" }))
      board.setAttribute(name, value);
  });
  await playBy(page, mouse);
  assert.match(await textOf(page, ".banner"), /^You (win|lose)/);
  await sleep(450);
  await click(page, '[data-command="new-game"]');
  assert.deepEqual(await onBoard(page, ({ game, session }) => [game.historyLength, session.view.players[1].level]), [
    0,
    "casual",
  ]);
});

// Only Chromium lets a test put down two fingers.
if (ENGINE === "chromium")
  test("a drag goes on under a second finger", async (t) => {
    const page = await setUp(t, "backgammon", START, [6, 5]);
    const screen = await page.context().newCDPSession(page);
    const [from, over, to, other] = await Promise.all([24, 20, 18, 3].map((number) => find(page, point(number))));
    const touch = (type, ...spots) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(({ x, y, id = 0 }) => ({ x, y, id })) });
    await touch("touchStart", from);
    await touch("touchMove", over);
    await touch("touchStart", over, { ...other, id: 1 });
    await touch("touchMove", to, { ...other, y: other.y + 40, id: 1 });
    await touch("touchEnd", { ...other, y: other.y + 40, id: 1 });
    await touch("touchEnd");
    assert.match(await men(page), /^24:1,18:1/);
    assert.deepEqual(await texts(page, ".carried"), []);
  });
