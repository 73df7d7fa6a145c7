/** The game: one board, and the buttons and dialogs around it. The address says what is on the board. */

import { opponent, Session, type Game, type Match, type Setup, type Side } from "nard";
import "nard/board";

import { saveFile } from "./files.js";
import { leaveGuide, openLinkedGuide } from "./guide.js";
import { hasUnfinishedGame, isAtHome, leaveHome, playAtHome, resumeAtHome } from "./home.js";
import { setUpSettings } from "./menu.js";
import { explain, fillNewGame, onPlay, openNewGame, type Choice } from "./new-game.js";
import { keepEverything } from "./offline.js";
import { joinLinkedTable, keptTables, leaveTable, openTable, showLinks } from "./online.js";
import { board, byId, closeDialogs, onClick, showFault, showMessage, words } from "./page.js";
import { openReview, reviewGames, setUpReview } from "./review/index.js";
import { settings } from "./storage.js";

/** The session's tools that the menu offers, each by a button of that name. */
const MENU_TOOLS = ["resign", "leave", "stop"];

/** Clears the board for something else. Whatever was on it is kept, and the front page leads back to it. */
function getUp(): void {
  leaveHome();
  leaveTable();
  leaveGuide();
  closeDialogs();
}

function forgetAddress(): void {
  if (location.hash) history.pushState(history.state, "", location.pathname + location.search);
}

/** There is room for one game at home, so the player is asked before an unfinished one is replaced. */
function playInstead(setup: Setup): void {
  const sit = (): void => {
    getUp();
    forgetAddress();
    playAtHome(new Session(setup));
  };
  if (hasUnfinishedGame()) showMessage(words.text("board-really-new"), [], [[words.text("menu-new-game"), sit]]);
  else sit();
}

function begin({ rules, length, rival, side, clock }: Choice): void {
  if (rival !== "link" && rival !== "quick") return playInstead({ rules, length, [opponent(side)]: rival });
  getUp();
  forgetAddress();
  openTable(rival, { rules, length, endless: length === 0, clock });
}

/** Goes on with a match from a file, against the opponent who was last chosen. */
function playOn(match: Match, side: Side): void {
  const rival = ["link", "quick"].includes(settings.opponent) ? "person" : settings.opponent;
  playInstead({ save: match.save(), [opponent(side)]: rival });
}

/** Opens the table or the guide that the address names, or else the game that is kept here. */
function resume(): void {
  getUp();
  try {
    if (joinLinkedTable() || openLinkedGuide()) return;
    const hasGame = resumeAtHome();
    if (!hasGame || keptTables().length > 0) openNewGame(hasGame);
  } catch (error) {
    openNewGame(false);
    showFault(words.text(location.hash ? "menu-bad-link" : "web-save-damaged"), error);
  }
}

/** The only side that is played in this browser, if there is just one. */
function person(): Side | null {
  const [first, second] = board.session.view.players.filter(({ kind }) => kind === "person");
  return first && !second ? first.side : null;
}

function names(): Record<Side, string> {
  const [white = "", black = ""] = board.session.view.players.map(({ side, kind, name }) =>
    kind === "person" ? words.text(`side-${side}`) : name,
  );
  return { white, black };
}

/** The game in hand. At a table it is neither reviewed nor exported, as that would be a way to get hints. */
function unfinishedGame(): Game | null {
  const { game, view } = board.session;
  return view.online || game.outcome || game.historyLength === 0 ? null : game;
}

function playedGames(): Game[] {
  return [...(board.session.match?.games ?? []), unfinishedGame() ?? []].flat();
}

function saveMatchFile(): void {
  const { match, view } = board.session;
  if (match) void saveFile(match, view.online ? null : unfinishedGame(), names());
}

function openMenu(): void {
  const { title, tools, online, result } = board.session.view;
  byId("menu-title").textContent = title;
  for (const name of MENU_TOOLS) byId(name).hidden = !tools.includes(name);
  byId("show-links").hidden = !online?.address;
  byId("review-match").disabled = playedGames().length === 0;
  byId("save-file").disabled = playedGames().length === 0 || (online !== null && !result);
  byId<HTMLDialogElement>("menu").showModal();
}

board.addEventListener("nard-change", () => {
  const { title, log } = board.session.view;
  document.title = title;
  if (log.length > 6 && isAtHome()) keepEverything();
});

// The board's own "New game" would begin the same game again, so the site asks which instead.
board.addEventListener("nard-new-game", (event) => {
  event.preventDefault();
  if (isAtHome()) return openNewGame(true);
  forgetAddress();
  resume();
  openNewGame(isAtHome());
});

// With no game chosen yet, the board behind the dialog is only a picture. Closing the dialog begins the game shown.
byId("new-game").addEventListener("cancel", () => byId("keep-game").hidden && byId("play").click());

onPlay(begin);
onClick("open-menu", openMenu);
onClick("open-new-game", () => openNewGame(true));
onClick("go-home", () => (forgetAddress(), resume(), closeDialogs()));
onClick("how-to-play", () => explain(board.session.view.rules));
onClick("show-links", showLinks);
for (const name of MENU_TOOLS) onClick(name, () => board.press(name));
onClick("review-game", () => reviewGames([board.session.game], person(), names()));
onClick("review-match", () => reviewGames(playedGames(), person(), names()));
onClick("save-file", saveMatchFile);
for (const button of document.querySelectorAll(".open-review")) button.addEventListener("click", openReview);
addEventListener("hashchange", resume);

await setUpSettings(() => {
  fillNewGame();
  document.title = byId("menu-title").textContent = board.session.view.title;
  // A guide's lines are part of its session, so it begins again in the new language.
  if (board.classList.contains("guided")) openLinkedGuide();
});
resume();
setUpReview({ playOn });
