/** The game: one board, and the buttons and dialogs around it. */

import { Match, opponent, SIDES, type Game, type Side } from "nard";
import "nard/board";
import type { NardBoard } from "nard/board";

import { saveFile } from "./files.js";
import { setUpSettings } from "./menu.js";
import { explain, fillNewGame, onPlay, openNewGame } from "./new-game.js";
import { keepEverything } from "./offline.js";
import { canInvite, invite, joinLinkedTable, leaveTable } from "./online.js";
import { byId, onClick, showFault, showMessage, words } from "./page.js";
import { openReview, reviewGames, setUpReview } from "./review/index.js";
import { loadGame, saveGame, settings, type Players } from "./storage.js";

const board = byId<NardBoard>("board");
/** Who plays the game that is kept in this browser, while that is the one on the board. */
let players: Players | null = null;
let couldSave = true;

function play(match: Match, chosen: Players): void {
  players = chosen;
  for (const side of SIDES) board.setAttribute(side, chosen[side]);
  board.match = match;
}

function begin(): void {
  const side = settings.side === "black" ? "black" : "white";
  if (settings.opponent === "link") return invite(settings.rules, Number(settings.length), side);
  leaveTable();
  play(new Match(settings.rules, Number(settings.length)), {
    [side]: "person",
    [opponent(side)]: settings.opponent,
  } as unknown as Players);
}

/** Goes on with a match from a file, against the opponent who was last chosen. */
function playOn(match: Match, side: Side): void {
  const rival = settings.opponent === "link" ? "person" : settings.opponent;
  const sit = (): void => {
    byId<HTMLDialogElement>("new-game").close();
    leaveTable();
    play(match, { [side]: "person", [opponent(side)]: rival } as unknown as Players);
  };
  if (!board.client && (board.match?.winner || playedGames().length === 0)) return sit();
  showMessage(words.text("web-replace-match"), [], [[words.text("menu-play"), sit]]);
}

/** Sits down at the table that the address names, or else at the saved game, or else offers a new one. */
function resume(): void {
  players = null;
  if (joinLinkedTable(board)) return;
  try {
    const saved = loadGame();
    if (saved) return play(saved.match, saved.players);
    openNewGame(false);
  } catch (error) {
    openNewGame(false);
    showFault(words.text("web-save-damaged"), error);
  }
}

/** The only side that is played in this browser, if there is just one. */
function person(): Side | null {
  const people = SIDES.filter((side) => players?.[side] === "person");
  return board.client?.seat ?? (people.length === 1 ? (people[0] ?? null) : null);
}

function names(): Record<Side, string> {
  const name = (side: Side): string => {
    const player = players?.[side] ?? "person";
    return player === "person"
      ? words.text(`side-${side}`)
      : words.text("board-bot", { level: words.text(`level-${player}`) });
  };
  return { white: name("white"), black: name("black") };
}

/** The game in hand. At a friend's table it is neither reviewed nor exported, as that would be a way to get hints. */
function unfinishedGame(): Game | null {
  return board.client || board.game.outcome || board.game.historyLength === 0 ? null : board.game;
}

function playedGames(): Game[] {
  return [...(board.match?.games ?? []), unfinishedGame() ?? []].flat();
}

function resign(): void {
  const { game, client } = board;
  if (client)
    return showMessage(
      words.text("menu-really-resign"),
      [],
      [[words.text("action-abandon"), () => board.act("abandon")]],
    );
  // An offer of less than the most may be declined, and can be made only in one's own turn.
  const canOffer = (person() ?? game.toAct) === game.toAct && ["roll", "move"].includes(game.phase);
  const offers = Array.from({ length: canOffer ? Math.min(game.rules.mostPoints - 1, 2) : 0 }, (_, index) => index + 1);
  const choice = (points: number, action: string): [string, () => void] => [
    words.text("points", { points: points * game.cube.value }),
    () => board.act(action),
  ];
  showMessage(
    words.text("menu-really-resign"),
    [],
    [...offers.map((points) => choice(points, `resign ${points}`)), choice(game.rules.mostPoints, "forfeit")],
  );
}

function openMenu(): void {
  byId("menu-title").textContent = words.text(`title-${board.game.rules.preset}`);
  byId("resign").disabled = board.client
    ? !board.client.seat || board.client.outcome !== null
    : board.game.outcome !== null;
  for (const id of ["review-match", "save-file"]) byId(id).disabled = playedGames().length === 0;
  byId<HTMLDialogElement>("menu").showModal();
}

board.addEventListener("nard-change", () => {
  const { game, client } = board;
  for (const id of ["hint", "take-back"]) byId(id).hidden = client !== null || game.outcome !== null;
  if (game.historyLength > 12) keepEverything();
  if (!players) return;
  const wasSaving = couldSave;
  couldSave = saveGame(players, board.save());
  if (wasSaving && !couldSave) showMessage(words.text("menu-not-saved"), []);
});

// The board's own "New game" would begin the same game again, so the site asks which instead.
board.addEventListener("nard-new-game", (event) => {
  event.preventDefault();
  openNewGame(true);
});

// With no game chosen yet, the board behind the dialog is only a picture. Closing the dialog begins the game shown.
byId("new-game").addEventListener("cancel", () => players || board.client || byId("play").click());

onPlay(begin);
onClick("open-menu", openMenu);
onClick("open-new-game", () => openNewGame(true));
onClick("how-to-play", () => explain(board.game.rules.text));
onClick("hint", () => board.hint());
onClick("take-back", () => board.takeBack());
onClick("resign", resign);
onClick("review-game", () => reviewGames([board.game], person(), names()));
onClick("review-match", () => reviewGames(playedGames(), person(), names()));
onClick("save-file", () => board.match && saveFile(board.match, unfinishedGame(), names()));
for (const button of document.querySelectorAll(".open-review")) button.addEventListener("click", openReview);
addEventListener("hashchange", resume);

await setUpSettings(() => {
  fillNewGame(false);
  void canInvite.then((can) => can && fillNewGame(true));
  byId("menu-title").textContent = words.text(`title-${board.game.rules.preset}`);
});
resume();
setUpReview({ playOn });
