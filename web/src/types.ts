/** The plain values that the classes take and give. Their names are the same as in the other languages. */

import type { Ending, Side } from "./wasm/declarations.js";

export type { Contact, Cube, Ending, Phase, Score, Side } from "./wasm/declarations.js";

/** Two dice. In an opening throw the first is White's. */
export type Dice = readonly [number, number];

/** The point of a man who was hit. Each side numbers the points along its own path, from 24 down to 1. */
export const BAR = 25;

/** The point of a man who was borne off. */
export const OFF = 0;

/** Both sides, White first. */
export const SIDES: readonly Side[] = Object.freeze(["white", "black"]);

/** The other side. */
export function opponent(side: Side): Side {
  return side === "white" ? "black" : "white";
}

/** One man (checker) moved by one die. */
export interface Step {
  /** The point that the man leaves. */
  readonly origin: number;
  /** The number on the die that is used. */
  readonly die: number;
  /** The point that the man reaches. */
  readonly target: number;
  /** He sends the enemy man on the target to the bar. */
  readonly hits: boolean;
  /** He pins the enemy man on the target. */
  readonly pins: boolean;
  /** His leaving frees the enemy man on the origin. */
  readonly frees: boolean;
  /** He leaves the board. */
  readonly bearsOff: boolean;
}

/** One man moved by one die or several. */
export interface Route {
  /** The point that the man leaves. */
  readonly origin: number;
  /** The point that the man reaches in the end. */
  readonly target: number;
  /** One step for each die, in order. */
  readonly steps: readonly Step[];
}

/** One side's men. */
export interface Men {
  /** The number on each point, from {@link OFF} to the {@link BAR}. */
  readonly counts: readonly number[];
  /** The points on which a man of this side is pinned. */
  readonly pinned: readonly number[];
  /** The number of men borne off. */
  readonly off: number;
  /** The number of men on the bar. */
  readonly bar: number;
  /** The sum of the points that the men stand on. */
  readonly pips: number;
}

/** What stands on one of the 24 places of the board: 1 at White's bottom right, and 24 at the top right. */
export interface Cell {
  /** The number of White's men. */
  readonly white: number;
  /** The number of Black's men. */
  readonly black: number;
  /** The side whose man is pinned here. */
  readonly pinned: Side | null;
}

/** The result of a game. */
export interface Outcome {
  /** `null` for a draw. */
  readonly winner: Side | null;
  /** The points that the winner scores. */
  readonly points: number;
  /** How the game ended. */
  readonly ending: Ending;
}

/** One line of a game's history. */
export interface Entry {
  /** The side that acted. */
  readonly side: Side;
  /** The action's text, such as `roll 65` or `play 24/13`, which `Game.apply` takes. */
  readonly action: string;
  /** The first word of the action. */
  readonly kind: string;
  /** The dice of a throw. */
  readonly dice: Dice | null;
}

/** Something that an action brought about. */
export type GameEvent =
  | { readonly type: "stepped"; readonly side: Side; readonly step: Step }
  | { readonly type: "acted"; readonly entry: Entry }
  | { readonly type: "ended"; readonly outcome: Outcome };

/** Where dice come from. With none of these they are random. */
export interface DiceOptions {
  /** Gives the same dice in every language. Anyone who guesses it knows them. */
  seed?: number | bigint;
  /** 64 hexadecimal digits, from which the dice follow. */
  secret?: string;
  /** The game has no dice of its own, and each throw must be given to it. */
  suppliedDice?: boolean;
}
