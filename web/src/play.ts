import * as core from "./core.js";
import { Position } from "./position.js";
import type { Step } from "./types.js";

interface Facts {
  text: string;
  steps: readonly Step[];
  result: string;
}

/** Where the plays begin in a list from the core; see `play_list.rs`. */
const FIRST_PLAY = 18;

/** A legal way to play a roll. Games, positions and bots make them. */
export class Play {
  // Most listed plays are never looked at, so each is only a place in its list until it is.
  readonly #list: Int32Array | null;
  readonly #index: number;
  #known: Facts | null;

  /** @internal */
  constructor(list: Int32Array | null, index: number, facts: Facts | null) {
    this.#list = list;
    this.#index = index;
    this.#known = facts;
  }

  /** @internal */
  static all(list: Int32Array): Play[] {
    const plays = new Array<Play>(list.length - FIRST_PLAY);
    for (let index = FIRST_PLAY; index < list.length; index++) plays[index - FIRST_PLAY] = new Play(list, index, null);
    return plays;
  }

  /** @internal */
  static from(facts: unknown): Play {
    return new Play(null, 0, facts as Facts);
  }

  get #facts(): Facts {
    return (this.#known ??= core.listed_play(this.#list ?? new Int32Array(), this.#index) as Facts);
  }

  /** The steps, in an order in which they can be made. */
  get steps(): readonly Step[] {
    return this.#facts.steps;
  }

  /** The position after the play, with the other side to move. */
  get result(): Position {
    return Position.fromCode(this.#facts.result);
  }

  /** Whether no man can move, so that the play has no steps. */
  get isPass(): boolean {
    return this.steps.length === 0;
  }

  /** Plays that give the same position are equal, whatever their steps. */
  equals(other: Play): boolean {
    return other instanceof Play && this.#facts.result === other.#facts.result;
  }

  /** The play's notation, such as `24/18 13/8`. */
  toString(): string {
    return this.#facts.text;
  }

  /** The same text as `toString`. */
  toJSON(): string {
    return this.#facts.text;
  }

  /** @internal The result and the steps, as the core takes them. */
  parts(): [string, Uint8Array] {
    const bytes = (step: Step): number[] => [
      step.origin,
      step.die,
      step.target,
      +step.hits + 2 * +step.pins + 4 * +step.frees,
    ];
    return [this.#facts.result, Uint8Array.from(this.steps.flatMap(bytes))];
  }

  /** @internal */
  makeIn(game: core.RawGame): void {
    if (this.#list) game.play_listed(this.#list, this.#index);
    else game.play_parts(...this.parts());
  }
}
