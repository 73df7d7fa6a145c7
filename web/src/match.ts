import * as check from "./check.js";
import { RawMatch } from "./core.js";
import { DICE_OPTIONS, diceSource } from "./dice.js";
import { Game, gameInProgress } from "./game.js";
import { Held, Pool } from "./pool.js";
import { Rules, rulesText, type RulesLike } from "./rules.js";
import type { DiceOptions, Score, Side } from "./types.js";

const pool = new Pool<RawMatch>(
  256,
  (raw) => raw.save(),
  (save) => RawMatch.load(save),
);

/** Games played for points, with the Crawford rule. */
export class Match {
  readonly #held: Held<RawMatch>;
  /** @internal The game handed out and not yet recorded. */
  current?: Game;

  /** A match to `length` points, or for money if that is 0. The rules may name games in turn, as `tavli` does. */
  constructor(rules: RulesLike, length: number, options?: DiceOptions);
  /** @internal */
  constructor(raw: RawMatch);
  constructor(rules: RulesLike | RawMatch, length?: number, options: DiceOptions = {}) {
    const raw =
      rules instanceof RawMatch
        ? rules
        : RawMatch.create(
            rulesText(rules),
            check.count("the length", length),
            diceSource(check.options(options, DICE_OPTIONS)),
          );
    this.#held = new Held(pool, raw);
  }

  /** Opens a save. `nextGame` then gives the game that was in progress. */
  static load(save: string): Match {
    return new Match(RawMatch.load(check.text("the save", save)));
  }

  /** @internal */
  get raw(): RawMatch {
    return this.#held.raw;
  }

  /** @internal Takes the state of another match, as when a board has played on. */
  become(other: Match): this {
    this.#held.raw = other.raw.copy();
    return this;
  }

  /** The rules of the game to play now. */
  get rules(): Rules {
    return new Rules(this.raw.rules());
  }

  /** The text of the games that the match plays in turn. */
  get rotation(): string {
    return this.raw.rotation();
  }

  /** The rules of each of those games. */
  get rulesInTurn(): Rules[] {
    return this.raw.rules_in_turn().map((text) => new Rules(text));
  }

  /** The score after the recorded games. */
  get score(): Score {
    return this.raw.score() as Score;
  }

  /** The side that has won the match, if either has. */
  get winner(): Side | null {
    return this.raw.winner() as Side | null;
  }

  /** Copies of the finished games. */
  get games(): Game[] {
    return this.raw.games().map((raw) => new Game(raw));
  }

  /** The game to play now. Until one is recorded, asking again gives the same object. */
  nextGame(): Game {
    return (this.current ??= new Game(this.raw.next_game()));
  }

  /** Checks that `game` is the one handed out and is over, and scores it. */
  record(game: Game): void {
    this.raw.record(check.instance("the game", game, Game, "Game").raw);
    this.current = undefined;
  }

  /** Gives up the match for `side`: abandons the game in progress, or else the next, and records it. */
  abandon(side: Side, inProgress?: Game | null): void {
    this.raw.abandon(check.side(side), gameInProgress(inProgress ?? this.current));
    this.current = undefined;
  }

  /** The whole match as JSON, with the game in progress and the secret of the dice. Pass a game only if it is a clone. */
  save(inProgress?: Game | null): string {
    return this.raw.save(gameInProgress(inProgress ?? this.current));
  }

  /** A copy that is safe to send to a client. */
  view(): Match {
    const view = new Match(this.raw.view());
    view.current = this.current?.view();
    return view;
  }

  /** An independent copy, which rolls the same dice as this match will. */
  clone(): Match {
    const clone = new Match(this.raw.copy());
    clone.current = this.current?.clone();
    return clone;
  }

  /** A copy with other dice to come. Its `nextGame` is a branch of the game in progress. */
  branch(inProgress?: Game | null, options: DiceOptions = {}): Match {
    return new Match(
      this.raw.branch(gameInProgress(inProgress ?? this.current), diceSource(check.options(options, DICE_OPTIONS))),
    );
  }
}
