/** One picture of a game. A play is animated as a picture for each of its steps. */

import type { Game } from "../game.js";
import type { Position } from "../position.js";
import { SIDES, type Cube, type Side } from "../types.js";

export interface Die {
  readonly face: number;
  readonly side: Side;
  readonly isUsed: boolean;
}

export interface Scene {
  readonly board: Position;
  readonly dice: readonly Die[];
  /** Changes with each throw. */
  readonly throwNumber: number;
  /** `null` in a game that has none. */
  readonly cube: Cube | null;
  readonly isCubeOffered: boolean;
}

/** A double is shown as a die for each of its steps. */
function diceInPlay(game: Game, side: Side, thrown: readonly number[]): Die[] {
  const [made, left] = [game.steps.map((step) => step.die), game.diceLeft];
  if (thrown[0] === thrown[1]) {
    const faces = Array.from({ length: Math.max(2, made.length + left.length) }, () => thrown[0] ?? 0);
    return faces.map((face, index) => ({ face, side, isUsed: index < made.length }));
  }
  return [...thrown].sort((a, b) => b - a).map((face) => ({ face, side, isUsed: made.includes(face) }));
}

export function sceneOf(game: Game): Scene {
  const throws = game.history.filter((entry) => entry.dice);
  const last = throws.at(-1);
  let dice: Die[] = [];
  if (game.dice) dice = diceInPlay(game, game.position.toMove, game.dice);
  else if (last?.kind === "roll")
    dice = [...(last.dice ?? [])].sort((a, b) => b - a).map((face) => ({ face, side: last.side, isUsed: true }));
  else if (last) dice = SIDES.map((side, index) => ({ face: last.dice?.[index] ?? 0, side, isUsed: false }));
  const cube = game.rules.cube && !game.score.crawford ? game.cube : null;
  return { board: game.board, dice, throwNumber: throws.length, cube, isCubeOffered: game.phase === "double-offered" };
}
