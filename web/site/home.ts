/** The game that is kept in this browser: against a bot, or between two people. Several tabs may have it open. */

import { Session } from "nard";

import { board, showMessage, words } from "./page.js";
import { read, write } from "./storage.js";

const KEY = "nard-game";

/** While this game is on the board: the stored text that it came from, and how far it had got then. */
let known: { text: string | null; progress: string } | null = null;
let couldSave = true;

/** Settings are left out, so that a tab in which nothing was played never writes. */
function progressOf({ view }: Session): string {
  return JSON.stringify([
    view.number,
    view.log.length,
    view.throws,
    view.phase,
    view.position,
    view.hints,
    view.take_backs,
  ]);
}

function sit(session: Session, text: string | null, progress: string): void {
  known = { text, progress };
  session.send("set new-game on");
  board.setAttribute("tools", "hint take-back");
  board.session = session;
}

export const isAtHome = (): boolean => known !== null;

export function leaveHome(): void {
  known = null;
}

export function playAtHome(session: Session): void {
  sit(session, read(KEY), "");
}

/** Whether there was a game. One that cannot be opened is set aside before this throws, so that nothing overwrites it. */
export function resumeAtHome(): boolean {
  const text = read(KEY);
  if (text === null) return false;
  try {
    const session = Session.load(text);
    sit(session, text, progressOf(session));
    return true;
  } catch (error) {
    if (write("nard-game-damaged", text)) write(KEY, null);
    throw error;
  }
}

/** The kept game, if it has begun and is not over. */
export function unfinishedGame(): Session | null {
  try {
    const session = known && !couldSave ? board.session : Session.load(read(KEY) ?? "");
    const { number, throws, result } = session.view;
    return (number > 1 || throws > 0) && !result?.last ? session : null;
  } catch {
    return null;
  }
}

export const hasUnfinishedGame = (): boolean => unfinishedGame() !== null;

/** Takes up what another tab has played since, and says whether there was any. */
function catchUp(): boolean {
  return known !== null && read(KEY) !== known.text && resumeAtHome();
}

board.addEventListener("nard-change", () => {
  if (!known || catchUp() || progressOf(board.session) === known.progress) return;
  const [text, wasSaving] = [board.save(), couldSave];
  couldSave = write(KEY, text);
  if (couldSave) known = { text, progress: progressOf(board.session) };
  else if (wasSaving) showMessage(words.text("menu-not-saved"), []);
});
addEventListener("focus", catchUp);
document.addEventListener("visibilitychange", catchUp);
