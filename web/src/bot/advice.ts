/** What a bot answers. */

import type { Play } from "../play.js";
import type { Situation } from "../situation.js";
import type { Side } from "../types.js";

/** One side's chances, each from 0 to 1. A gammon, or mars, is a win before the loser bears off a man. */
export interface Chances {
  readonly win: number;
  readonly winGammon: number;
  readonly winBackgammon: number;
  readonly lose: number;
  readonly loseGammon: number;
  readonly loseBackgammon: number;
  readonly draw: number;
}

export interface Evaluation extends Chances {
  /** The points that the side can expect, without a cube. */
  readonly equity: number;
}

/** A play, with what the bot thinks of it for the side that makes it. */
export interface Ranked {
  readonly play: Play;
  /** The points to expect, without the cube. */
  readonly equity: number;
  /** The same with the cube counted in. Plays are ranked by this. */
  readonly cubeful: number;
  /** How far behind the best play it is. */
  readonly loss: number;
  readonly win: number;
  readonly chances: Chances;
  /** How many rolls ahead the bot looked. */
  readonly plies: number;
}

export interface CubeAdvice {
  readonly shouldDouble: boolean;
  readonly shouldTake: boolean;
  readonly shouldBeaver: boolean;
  readonly noDouble: number;
  readonly doubleTake: number;
  readonly doubleDrop: number;
  readonly chances: Chances;
}

/** A choice that a player made, beside the bot's. */
export interface Decision {
  /** From 1. Each side's play is a turn. */
  readonly turn: number;
  readonly side: Side;
  readonly kind: "play" | "double" | "take";
  readonly situation: Situation;
  /** The action made, as text. Not doubling is a bare `roll`. */
  readonly made: string;
  readonly best: string;
  /** The play made and the bot's, if the choice was of a play. */
  readonly plays: readonly [Play, Play] | null;
  /** The best plays, and the one made. */
  readonly candidates: readonly Ranked[];
  /** The figures of a choice about the cube. */
  readonly cube: CubeAdvice | null;
  /** What the choice cost, in ordinary wins. */
  readonly loss: number;
  readonly grade: "doubtful" | "mistake" | "blunder" | null;
  /** What the position is about, such as `prime` or `race`. */
  readonly positionKind: string;
}

export interface GameAnalysis {
  readonly decisions: readonly Decision[];
  /** White's and Black's chances of winning: at the start, and after each play. */
  readonly chances: readonly (readonly [number, number])[];
  readonly luck: readonly [number, number];
}

/** How one player did over a whole record. */
export interface Summary {
  readonly decisions: number;
  readonly loss: number;
  /** Thousandths of a win lost for each decision. */
  readonly errorRate: number;
  readonly luck: number;
  readonly plays: Performance;
  readonly cube: Performance;
}

/** How one player did in one kind of decision. */
export interface Performance {
  readonly decisions: number;
  readonly loss: number;
  /** On eXtreme Gammon's scale, where lower is better. */
  readonly rating: number;
}

export interface Analysis extends Readonly<Record<Side, Summary>> {
  readonly games: readonly GameAnalysis[];
}
