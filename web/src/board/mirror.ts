/** The `Game` and the `Match` that a board shares with its page. Each side sees what the other does to them. */

import type { Game } from "../game.js";
import type { Match } from "../match.js";
import type { Session, SessionEvent } from "../session.js";

const stateOf = (game: Game): string => [game.stateHash(), game.historyLength, game.board.code].join();
const scoreOf = (match: Match): string => JSON.stringify(match.score);

/** Nothing is copied until the page has asked for one of them, or has given its own. */
export class Mirror {
  #game?: Game;
  #match?: Match | null;
  /** What they were like when they last agreed with the session. */
  #agreed = { game: "", match: "" };

  constructor(
    readonly session: Session,
    game?: Game,
    match?: Match,
  ) {
    [this.#game, this.#match] = [game, match];
    this.#copy(true);
  }

  get game(): Game {
    if (!this.#game) this.#agreed.game = stateOf((this.#game = this.session.game));
    return this.#game;
  }

  get match(): Match | null {
    if (!this.#match && (this.#match = this.session.match)) this.#link(this.#match);
    return this.#match;
  }

  /** The match, if the page has itself scored a game in it. */
  get changedMatch(): Match | undefined {
    return this.#match && scoreOf(this.#match) !== this.#agreed.match ? this.#match : undefined;
  }

  /** Gives the session what the page has done in the game. */
  push(): void {
    if (!this.#game || stateOf(this.#game) === this.#agreed.game) return;
    this.#agreed.game = stateOf(this.#game);
    this.session.follow(this.#game);
  }

  /** Gives the page what the session has done. */
  pull(events: readonly SessionEvent[]): void {
    const has = (...types: string[]): boolean => events.some(({ type }) => types.includes(type));
    if (has("game")) this.#game = undefined;
    if (has("step", "undo", "roll", "action", "game", "reset")) this.#copy(has("result", "game", "reset"));
  }

  #copy(isMatchNew: boolean): void {
    this.#game?.become(this.session.game);
    this.#agreed.game = this.#game ? stateOf(this.#game) : "";
    const match = isMatchNew && this.#match && this.session.match;
    if (match && this.#match) this.#link(this.#match.become(match));
  }

  #link(match: Match): void {
    match.current = this.game.outcome ? undefined : this.game;
    this.#agreed.match = scoreOf(match);
  }
}
