// Every button fits, from 320 x 480 upright and 280 high sideways, in every language and browser.
// With SCREENSHOTS=FOLDER, Chromium also takes a picture of each scene.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LANGUAGES } from "nard";

import { openBoard } from "./board.js";
import { onBoard } from "./support.js";

const SIZES = ["320x480", "360x640", "480x280", "568x280", "802x293", "750x342", "600x660", "940x660"];

const MATCH = { rules: "backgammon", length: 11, black: "remote", dice: ["65", "31"] };
const MONEY = { rules: "backgammon beavers=on", length: 0, dice: ["65", "31"] };

/** A set-up, and the commands that lead to each scene from the one before. */
const STORIES = [
  [MATCH, { opening: [], move: ["press roll"], step: ["tap 24"], done: ["tap 18"], resign: ["press resign"] }],
  [MONEY, { roll: ["press roll", "play 24/13"], doubled: ["press double"], over: ["press drop"] }],
  [MONEY, { offer: ["press roll", "act resign 1"], asked: ["press decline", "set new-game on", "press new-game"] }],
  [{ rules: "tavli", white_name: "Константин Константинопольский", seed: 1 }, { tavli: [] }],
  [{ rules: "long-nardy", dice: ["61", "65"] }, { refused: ["press roll", "press roll", "drag 24 18", "drag 24 19"] }],
];

/** What is cut off, covered or too small for a finger, and where the board is. */
function inspect(board) {
  const [root, whole, faults] = [board.shadowRoot, board.getBoundingClientRect(), []];
  const all = (selector) => [...root.querySelectorAll(selector)].filter((it) => it.getBoundingClientRect().width);
  for (const element of all(".controls button, .question, .case, .status, .player, .title, .banner")) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const fault = (what) => faults.push(`${element.className} "${element.textContent.slice(0, 30)}" ${what}`);
    if (left < whole.left || right > whole.right || top < whole.top || bottom > whole.bottom) fault("sticks out");
    if (
      !element.matches(".case, .title") &&
      (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1)
    )
      fault("is cut off");
    if (element.matches("button") && Math.min(width, height) < 36) fault("is too small");
    if (
      element.matches(root.querySelector(".stacked") ? "button, .question" : "button, .status") &&
      !element.contains(root.elementFromPoint(left + width / 2, top + height / 2))
    )
      fault("is covered");
  }
  const drawn = all(".controls button").map((button) => button.dataset.command);
  faults.push(
    ...board.session.view.buttons.filter((name) => !drawn.includes(name)).map((name) => `${name} is missing`),
  );
  const where = (selector) =>
    all(selector)
      .map((it) => JSON.stringify(it.getBoundingClientRect()))
      .join();
  return { faults, field: where(".case"), buttons: where(".controls button") };
}

for (const language of Object.keys(LANGUAGES)) {
  test(`all fits in ${language}, and nothing moves in mid-turn`, async (t) => {
    const [page, faults] = [await openBoard(t), []];
    await onBoard(
      page,
      async (board, language) => {
        const menu = Object.assign(document.createElement("button"), { slot: "menu" });
        Object.assign(menu.style, { width: "44px", height: "44px" });
        board.append(menu);
        board.setAttribute("tools", "hint take-back");
        board.style.maxHeight = "none";
        board.words = await nard.Words.load(language);
      },
      language,
    );
    for (const size of SIZES) {
      const [width, height] = size.split("x").map((pixels) => `${pixels}px`);
      await onBoard(page, (board, style) => void Object.assign(board.style, style), { width, height });
      const seen = {};
      for (const [setup, scenes] of STORIES) {
        await onBoard(page, (board, setup) => void (board.session = new nard.Session(setup)), setup);
        for (const [scene, commands] of Object.entries(scenes)) {
          await onBoard(page, (board, commands) => commands.forEach((command) => board.send(command)), commands);
          seen[scene] = await onBoard(page, inspect);
          faults.push(...seen[scene].faults.map((fault) => `${size} ${scene}: ${fault}`));
          if (process.env.SCREENSHOTS)
            await page
              .locator("nard-board")
              .screenshot({ path: `${process.env.SCREENSHOTS}/${language}-${size}-${scene}.png` });
        }
      }
      for (const scene of ["step", "done"]) assert.equal(seen[scene].buttons, seen.move.buttons, `${size} ${scene}`);
      for (const scene of ["opening", "done", "resign", "over"])
        assert.equal(seen[scene].field, seen.move.field, `${size} ${scene}`);
    }
    assert.deepEqual(faults, []);
  });
}
