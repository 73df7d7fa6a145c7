/** Two short guided games: a few turns of the opening, and then the end. They leave the kept game alone. */

import { Session, type Lesson, type Setup } from "nard";

import { board, words } from "./page.js";

/** A throw and the play to make with it. The learner's turns also have the key of a line, and perhaps points to mark. */
type Turn = [dice: string, play: string, line?: string, marks?: number[]];

const OPENINGS: Partial<Record<string, { first: string[]; turns: Turn[] }>> = {
  "long-nardy": {
    first: ["61"],
    turns: [
      ["65", "24/13", "move"],
      ["43", "24/17"],
      ["52", "24/19 13/11", "head", [24]],
      ["21", "24/21"],
      ["62", "24/18 19/17", "closed", [9, 5]],
      ["61", "24/18 17/16"],
      ["33", "24/21 18/15 17/14 11/8", "double"],
    ],
  },
  backgammon: {
    first: [],
    turns: [
      ["31", "8/5 6/5", "move"],
      ["62", "24/18 13/11"],
      ["61", "13/7* 8/7", "hit", [7]],
      ["44", "bar/17* 13/9(2)"],
      ["63", "bar/22 24/18", "enter", [19]],
      ["21", "17/14"],
      ["22", "24/22 13/11* 6/4(2)", "double"],
    ],
  },
};

const END = "6:1,5:1,3:1,2:1/6:3,5:2/w";
const ENDING: Turn[] = [
  ["65", "6/off 5/off", "off"],
  ["21", "6/4 6/5"],
  ["64", "3/off 2/off", "last"],
];

let stopWatching: (() => void) | undefined;

function teach(setup: Setup, turns: Turn[], introduction: string): Session {
  const lesson = ([, play, line, marks]: Turn): Lesson => ({
    plays: [play],
    say: line && words.text(`web-lesson-${line}`),
    marks,
  });
  const session = new Session({
    ...setup,
    black: "novice",
    dice: [...(setup.dice ?? []), ...turns.map(([dice]) => dice)],
    lessons: turns.map(lesson),
    settings: { hints: false, take_back: false, resign: false, new_game: true },
  });
  board.session = session;
  board.showNotice(words.text(introduction));
  return session;
}

export function leaveGuide(): void {
  stopWatching?.();
  board.classList.remove("guided");
}

/** Whether the address names a guide, as `#learn=backgammon` does. If so, it has now begun. */
export function openLinkedGuide(): boolean {
  const rules = /^#learn=([\w-]+)$/.exec(location.hash)?.[1] ?? "";
  const opening = Object.hasOwn(OPENINGS, rules) ? OPENINGS[rules] : undefined;
  if (!opening) return false;
  leaveGuide();
  board.classList.add("guided");
  board.removeAttribute("tools");
  const session = teach({ rules, dice: opening.first }, opening.turns, "web-lesson-goal");
  stopWatching = session.listen(() => {
    if (session.view.log.length < opening.turns.length) return;
    stopWatching?.();
    teach({ rules, position: END }, ENDING, "web-lesson-end");
  });
  return true;
}
