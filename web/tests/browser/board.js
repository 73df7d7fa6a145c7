// The board alone on a page, for the tests of the element.
import { after } from "node:test";

import { repository, serve } from "../support.js";
import { ENGINE, open } from "./engines.js";
import { look, onBoard } from "./support.js";

export const START = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5/w";

export const host = await serve(repository("web"));
after(host.close);

/** The page has the package as `nard`, and lists in `heard` the events that the board sends. */
export async function openBoard(t) {
  const page = await open(t, `${host.url}tests/browser/${ENGINE === "firefox" ? "element-with-eval" : "element"}.html`);
  await look(page);
  await onBoard(page, async (board) => {
    Object.assign(globalThis, { nard: await import("/game/dist/index.js"), heard: [] });
    for (const name of ["step", "action", "over", "refused", "error"])
      board.addEventListener(`nard-${name}`, () => heard.push(name));
  });
  return page;
}

/** The board with two people at it, in a game from this position with these dice. The page has it as `given`. */
export async function setUp(t, rules, position, dice) {
  const page = await openBoard(t);
  await onBoard(
    page,
    (board, [rules, position, dice]) => {
      globalThis.given = new nard.Game(rules, { position: position ?? undefined, seed: 1 });
      if (dice) given.roll(dice);
      board.game = given;
    },
    [rules, position, dice],
  );
  await look(page);
  return page;
}

export const point = (number) => `[data-point="${number}"]`;
export const men = (page) => onBoard(page, (board) => String(board.game.board));
export const texts = (page, selector) =>
  onBoard(
    page,
    (board, selector) => [...board.shadowRoot.querySelectorAll(selector)].map((it) => it.textContent),
    selector,
  );
export const shown = async (page) => (await texts(page, ".status"))[0];
