/** What a bot answers. */

import type { Play } from "../play.js";
import type { Situation } from "../situation.js";
import type { Side } from "../types.js";

/** One side's chances, each from 0 to 1. A gammon, or mars, is a win before the loser bears off a man. */
export interface Chances {
  /** The chance of any win. */
  readonly win: number;
  /** The chance of winning a gammon or a backgammon. */
  readonly winGammon: number;
  /** The chance of winning a backgammon. */
  readonly winBackgammon: number;
  /** The chance of any loss. */
  readonly lose: number;
  /** The chance of losing a gammon or a backgammon. */
  readonly loseGammon: number;
  /** The chance of losing a backgammon. */
  readonly loseBackgammon: number;
  /** The chance of a draw. */
  readonly draw: number;
}

/** One side's chances, with what they are worth. */
export interface Evaluation extends Chances {
  /** The points that the side can expect, without a cube. */
  readonly equity: number;
}

/** A play, with what the bot thinks of it for the side that makes it. */
export interface Ranked {
  /** The play that was judged. */
  readonly play: Play;
  /** The points to expect, without the cube. */
  readonly equity: number;
  /** The same with the cube counted in. Plays are ranked by this. */
  readonly cubeful: number;
  /** How far behind the best play it is. */
  readonly loss: number;
  /** The chance of winning after the play. */
  readonly win: number;
  /** The chance of each result after the play. */
  readonly chances: Chances;
  /** How many rolls ahead the bot looked. */
  readonly plies: number;
}

/** Advice on the cube. The equities are those of the side on roll, where winning the cube's present value is 1. */
export interface CubeAdvice {
  /** Whether the side on roll should double. */
  readonly shouldDouble: boolean;
  /** Whether the other side should take a double. */
  readonly shouldTake: boolean;
  /** Whether the other side should beaver a double. */
  readonly shouldBeaver: boolean;
  /** The equity of playing on without doubling. */
  readonly noDouble: number;
  /** The equity of a double that is taken. */
  readonly doubleTake: number;
  /** The equity of a double that is dropped. */
  readonly doubleDrop: number;
  /** The chances of the side on roll. */
  readonly chances: Chances;
}

/** A choice that a player made, beside the bot's. */
export interface Decision {
  /** From 1. Each side's play is a turn. */
  readonly turn: number;
  /** The side that chose. */
  readonly side: Side;
  /** What the choice was about. Any answer to a double is a `take`. */
  readonly kind: "play" | "double" | "take";
  /** The position, dice, cube and score when the choice was made. */
  readonly situation: Situation;
  /** The action made, as text. Not doubling is a bare `roll`. */
  readonly made: string;
  /** The bot's action, as text. */
  readonly best: string;
  /** The play made and the bot's, if the choice was of a play. */
  readonly plays: readonly [Play, Play] | null;
  /** The best plays, and the one made. */
  readonly candidates: readonly Ranked[];
  /** The figures of a choice about the cube. */
  readonly cube: CubeAdvice | null;
  /** What the choice cost, in ordinary wins. */
  readonly loss: number;
  /** How bad the choice was, or `null` if it was near enough to the best. */
  readonly grade: "doubtful" | "mistake" | "blunder" | null;
  /** What the position is about, such as `prime` or `race`. */
  readonly positionKind: string;
}

/** What the bot thinks of one game. */
export interface GameAnalysis {
  /** Every real choice, in order. */
  readonly decisions: readonly Decision[];
  /** White's and Black's chances of winning: at the start, and after each play. */
  readonly chances: readonly (readonly [number, number])[];
  /** How much better White's and Black's rolls were than the average roll, summed. */
  readonly luck: readonly [number, number];
}

/** How one player did over a whole record. */
export interface Summary {
  /** The number of decisions that were judged. */
  readonly decisions: number;
  /** What those decisions cost together, in ordinary wins. */
  readonly loss: number;
  /** Thousandths of a win lost for each decision. */
  readonly errorRate: number;
  /** How much better the player's rolls were than the average roll, summed. */
  readonly luck: number;
  /** The player's performance in moving the men. */
  readonly plays: Performance;
  /** The player's performance with the cube. */
  readonly cube: Performance;
}

/** How one player did in one kind of decision. */
export interface Performance {
  /** The number of rated decisions. */
  readonly decisions: number;
  /** What those decisions cost together, in ordinary wins. */
  readonly loss: number;
  /** On eXtreme Gammon's scale, where lower is better. */
  readonly rating: number;
}

/** What the bot thinks of a record, with a summary for each side under `white` and `black`. */
export interface Analysis extends Readonly<Record<Side, Summary>> {
  /** One analysis for each game. */
  readonly games: readonly GameAnalysis[];
}
