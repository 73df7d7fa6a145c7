/** Steps through the mistakes of some games, on a board of its own. */

import { Bot, type Decision, type Game, type GameAnalysis, type Side } from "nard";
import type { NardBoard } from "nard/board";

import { byId, onClick, showFault, words } from "./page.js";

interface Mistake {
  decision: Decision;
  game: Game;
  chances: GameAnalysis["chances"];
}

const dialog = byId<HTMLDialogElement>("review");
const board = byId<NardBoard>("review-board");
const progress = byId<HTMLProgressElement>("progress");
let mistakes: Mistake[] = [];
let shown = 0;
let thinking = new AbortController();

/** The game as it stood when the decision was made. */
function gameBefore({ decision, game }: Mistake): Game {
  const kind = decision.made.split(" ")[0];
  let turn = 1;
  const index = game.history.findIndex((entry) => {
    const isIt = turn >= decision.turn && entry.side === decision.side && entry.kind === kind;
    if (entry.kind === "play") turn++;
    return isIt;
  });
  return game.replay(index < 0 ? game.historyLength : index);
}

function actionText(action: string): string {
  const [kind, ...rest] = action.split(" ");
  return kind === "play" ? rest.join(" ") : words.text(kind === "roll" ? "board-no-double" : `action-${kind}`);
}

function showChoice(choice: "made" | "best"): void {
  for (const id of ["made", "best"]) byId(id).setAttribute("aria-pressed", String(id === choice));
  board.showPlay(mistakes[shown]?.decision.plays?.[choice === "made" ? 0 : 1] ?? null);
}

function showGraph(chances: Mistake["chances"], turn: number): void {
  const x = (index: number): number => (100 * index) / Math.max(chances.length - 1, 1);
  const line = chances.map(([white], index) => `${x(index)},${100 * (1 - white)}`);
  byId("graph-area").setAttribute("points", `0,100 ${line.join(" ")} 100,100`);
  byId("graph-mark").setAttribute("d", `M${x(turn)} 0V100`);
}

function showMistake(index: number): void {
  const mistake = mistakes[index];
  if (!mistake) return;
  const { decision } = mistake;
  shown = index;
  board.game = gameBefore(mistake);
  const place = words.text("web-mistake-of", { number: index + 1, count: mistakes.length });
  const cost = words.text("web-cost", { percent: Math.round(100 * decision.loss) });
  board.showNotice([place, words.text(`side-${decision.side}`), words.text(`web-${decision.grade}`), cost].join(" · "));
  for (const id of ["made", "best"] as const) byId(id).lastElementChild?.replaceChildren(actionText(decision[id]));
  showGraph(mistake.chances, decision.turn);
  showChoice("best");
}

function showOnly(ids: string[]): void {
  for (const tool of byId("review-tools").children) tool.toggleAttribute("hidden", !ids.includes(tool.id));
}

/** Reviews the decisions of `side`, or of both sides. */
export async function review(games: Game[], side: Side | null, names: Record<Side, string>): Promise<void> {
  const last = games.at(-1);
  if (!last) return;
  thinking.abort();
  const { signal } = (thinking = new AbortController());
  mistakes = [];
  board.setAttribute("viewer", side ?? "white");
  for (const [owner, name] of Object.entries(names)) board.setAttribute(`${owner}-name`, name);
  board.game = last.clone();
  board.showNotice(words.text("board-thinking"));
  progress.removeAttribute("value");
  showOnly(["progress"]);
  if (!dialog.open) dialog.showModal();
  try {
    const onProgress = (done: number, total: number): unknown => (progress.value = done / total);
    const analysis = await new Bot("expert").analyse(games, { signal, onProgress });
    mistakes = analysis.games.flatMap(({ decisions, chances }, index) => {
      const bad = decisions.filter((decision) => decision.grade && (side === null || decision.side === side));
      return bad.map((decision) => ({ decision, chances, game: games[index] ?? last }));
    });
  } catch (error) {
    if (signal.aborted) return;
    dialog.close();
    return showFault(words.text("web-bot-failed"), error);
  }
  showOnly(mistakes.length ? ["graph", "previous", "made", "best", "next"] : []);
  if (mistakes.length) showMistake(0);
  else board.showNotice(words.text("web-no-mistakes"));
}

dialog.addEventListener("close", () => dialog.open || thinking.abort());
onClick("previous", () => showMistake((shown + mistakes.length - 1) % mistakes.length));
onClick("next", () => showMistake((shown + 1) % mistakes.length));
onClick("made", () => showChoice("made"));
onClick("best", () => showChoice("best"));
