/** What the board says about a game. */

import type { Entry, Side } from "../types.js";
import type { Words } from "../words.js";
import type { Flow } from "./flow.js";
import { OnlineTable } from "./tables.js";

function argumentOf({ action, kind }: Entry): string {
  return action.slice(kind.length + 1);
}

/** The history in short, with a roll and its play on one line. */
export function logLines(history: readonly Entry[], words: Words): { side: Side; text: string }[] {
  let dice = "";
  return history.flatMap((entry) => {
    if (!entry.dice)
      return [
        {
          side: entry.side,
          text: entry.kind === "play" ? `${dice}  ${argumentOf(entry).replace("pass", "—")}` : words.entry(entry),
        },
      ];
    dice = [...entry.dice].sort().reverse().join("-");
    return [];
  });
}

export function playerName(flow: Flow, side: Side, words: Words): string {
  const player = flow.player(side);
  if (flow.settings.names[side]) return flow.settings.names[side];
  if (player !== "person" && player !== "remote")
    return words.text("board-bot", { level: words.text(`level-${player}`) });
  return words.text(flow.person === side ? "board-you" : `side-${side}`);
}

/** How the game ended, and the match if that has too. */
export function resultLines(flow: Flow, words: Words): string[] {
  const { game, match } = flow.table;
  const result = words.result(game, flow.person);
  if (result === null) return [];
  if (!match?.winner || match.score.length === 1) return [result];
  const winner = flow.person ? (flow.person === match.winner ? "you" : "opponent") : match.winner;
  return [words.text("result-match", { winner }), result];
}

/** What the game is waiting for. */
export function statusText(flow: Flow, words: Words): string {
  const { table } = flow;
  const { game } = table;
  const [side, last] = [game.toAct, game.history.at(-1)];
  if (!side) return "";
  if (last && game.phase.endsWith("offered")) return words.entry(last);
  if (game.phase === "move" && game.canEndTurn && game.steps.length === 0) return words.text("board-no-move");
  if (last?.kind === "opening" && game.phase === "roll") return words.entry(last);
  if (flow.player(side) === "remote") return table instanceof OnlineTable ? words.text("web-waiting") : "";
  if (flow.player(side) !== "person") return words.text("board-thinking");
  if (table instanceof OnlineTable && !table.mover.canAct) return words.text("web-waiting");
  if (game.phase === "move" && !game.canEndTurn && game.historyLength < 8) return words.text("board-tap");
  return flow.person ? words.text("board-your-turn") : words.text("board-turn-of", { side });
}
