/** Where a board's game is kept: here, or at a host. */

import type { Game } from "../game.js";
import type { Match } from "../match.js";
import type { Client } from "../client.js";
import type { Side } from "../types.js";

export interface Table {
  readonly game: Game;
  readonly match: Match | null;
  /** What steps are made through. */
  readonly mover: Pick<Game, "step" | "moveMan" | "undo" | "endTurn">;
  /** Whether another game follows the one that has ended. */
  readonly hasNext: boolean;
  act(side: Side, action: string): void;
  next(): void;
  /** Called after every change. */
  update(): void;
}

export class LocalTable implements Table {
  #isRecorded = false;

  constructor(
    public game: Game,
    readonly match: Match | null,
  ) {}

  static of(match: Match): LocalTable {
    const last = match.winner ? match.games.at(-1) : undefined;
    const table = new LocalTable(last ?? match.nextGame(), match);
    table.#isRecorded = last !== undefined;
    return table;
  }

  get mover(): Game {
    return this.game;
  }

  get hasNext(): boolean {
    return this.match !== null && !this.match.winner;
  }

  act(side: Side, action: string): void {
    this.game.apply(side, action);
  }

  next(): void {
    this.game = this.match?.nextGame() ?? this.game;
    this.#isRecorded = false;
  }

  update(): void {
    if (!this.game.outcome || this.#isRecorded) return;
    this.match?.record(this.game);
    this.#isRecorded = true;
  }
}

export class OnlineTable implements Table {
  match: Match | null = null;
  /** The host goes straight on to the next game, but the player first wants to see how this one ended. */
  #ended: Game | null = null;

  constructor(
    readonly mover: Client,
    public game: Game,
    readonly send: (text: string) => void,
  ) {}

  get hasNext(): boolean {
    return this.mover.outcome === null;
  }

  act(_side: Side, action: string): void {
    this.mover.act(action);
  }

  keepEndedGame(): void {
    this.#ended = this.mover.match?.games.at(-1) ?? null;
  }

  next(): void {
    this.#ended = null;
  }

  update(): void {
    this.game = this.#ended ?? this.mover.game ?? this.game;
    this.match = this.mover.match;
    for (const text of this.mover.outgoing()) this.send(text);
  }
}
