/** Keeps a game going: it lets bots play, does what a person has asked to be done for him, and paces it all. */

import { Bot } from "../bot/bot.js";
import { NardError } from "../error.js";
import type { Game } from "../game.js";
import { SIDES, type Side, type Step } from "../types.js";
import type { Player, Settings } from "./settings.js";
import { OnlineTable, type Table } from "./tables.js";

/** Milliseconds for the eye. */
const PAUSE = { step: 380, roll: 650, pass: 1300, result: 4000 };

export interface Watcher {
  /** The game has changed. */
  changed(): void;
  stepped(side: Side, step: Step): void;
  /** Nothing more will happen until a person, here or elsewhere, acts. */
  settled(): void;
  failed(error: unknown): void;
}

export class Flow {
  /** Whether play is going on by itself. */
  isBusy = false;
  /** Set when a person takes something back, so that it is not played for him again. */
  isHeld = false;
  #running = new AbortController();
  readonly #botSeed = Math.floor(Math.random() * 2 ** 32);

  constructor(
    public table: Table,
    public settings: Settings,
    readonly watcher: Watcher,
    public seed?: number,
  ) {}

  player(side: Side): Player {
    if (this.table instanceof OnlineTable) return this.table.mover.seat === side ? "person" : "remote";
    return this.settings.players[side];
  }

  /** The only side that is played at this board, if there is just one. */
  get person(): Side | null {
    const people = SIDES.filter((side) => this.player(side) === "person");
    return people.length === 1 ? (people[0] ?? null) : null;
  }

  /** The side for which input is taken now. */
  get actor(): Side | null {
    return this.isBusy ? null : this.#personToAct;
  }

  get #personToAct(): Side | null {
    const side = this.table.game.toAct;
    const isWaiting = this.table instanceof OnlineTable && !this.table.mover.canAct;
    return side && !isWaiting && this.player(side) === "person" ? side : null;
  }

  stop(): void {
    this.#running.abort();
    this.isBusy = false;
  }

  /** Shows the game as it is, and plays on from there. */
  resume(): void {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    this.#run(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.isBusy = false;
      this.watcher.failed(error);
    });
  }

  /** Goes back to the last roll that a person here played. */
  takeBack(): void {
    if (this.table instanceof OnlineTable)
      throw new NardError("nothing-to-undo", "phase", "a play at a host's table cannot be taken back");
    if (this.table.game.outcome) throw new NardError("game-over", "phase", "the game is over");
    const goBack = (game: Game): void => {
      do game.takeBack();
      while (game.toAct && this.player(game.toAct) !== "person");
    };
    // Tried on a copy first, so that a refusal half way changes nothing.
    goBack(this.table.game.clone());
    goBack(this.table.game);
    this.isHeld = true;
  }

  async #run(signal: AbortSignal): Promise<void> {
    for (;;) {
      this.table.update();
      const job = this.#nextJob(signal);
      this.isBusy = job !== null;
      this.watcher.changed();
      // A listener may have changed the game, and so begun another run.
      signal.throwIfAborted();
      if (!job) return this.watcher.settled();
      await job();
      signal.throwIfAborted();
    }
  }

  #nextJob(signal: AbortSignal): (() => Promise<void>) | null {
    const { table, settings } = this;
    const { game } = table;
    const side = game.toAct;
    const after = (pause: number, deed: () => unknown) => async () => {
      await this.#pause(pause, signal);
      deed();
    };
    if (!side) {
      const isClockRunning = table instanceof OnlineTable && table.hasNext && table.mover.terms?.clock;
      return isClockRunning ? after(PAUSE.result, () => table.next()) : null;
    }
    const player = this.player(side);
    if (player !== "person" && player !== "remote") {
      return () => this.#playBot(new Bot(player, { seed: this.seed ?? this.#botSeed }), side, signal);
    }
    if (!this.#personToAct) return null;

    if (game.phase === "opening" || game.phase === "roll") {
      this.isHeld = false;
      const hasChoice = game.canDouble && !game.isCubeDead;
      // The first throw waits for a person, so that a game never begins unseen.
      const isUnseen = game.historyLength === 0 && !(table instanceof OnlineTable);
      if (!settings.autoRoll || hasChoice || isUnseen || game.commitment === null) return null;
      return after(game.history.at(-1)?.kind === "opening" ? PAUSE.pass : PAUSE.step, () =>
        table.act(side, game.phase),
      );
    }
    if (game.phase !== "move") return null;
    if (game.canEndTurn && game.board.outcome) return after(PAUSE.step, () => table.mover.endTurn());
    if (this.isHeld || game.steps.length > 0) return null;
    if (settings.autoForced && game.isForced) return () => this.#playSteps(side, game.legalPlays()[0].steps, signal);
    if (settings.autoBearOff && game.position.isRace) return () => this.#playSteps(side, game.raceSteps(), signal);
    return null;
  }

  async #playBot(bot: Bot, side: Side, signal: AbortSignal): Promise<void> {
    const { game } = this.table;
    const isAfterOpening = game.history.at(-1)?.kind === "opening";
    const pause = game.phase === "move" ? 0 : isAfterOpening ? PAUSE.pass : PAUSE.step;
    const [action] = await Promise.all([bot.decide(game, { signal }), this.#pause(pause, signal)]);
    signal.throwIfAborted();
    if (!game.dice || !action.startsWith("play ")) return this.table.act(side, action);
    // A save from the middle of a bot's turn has some of its steps.
    while (game.steps.length > 0) game.undo();
    await this.#playSteps(side, game.position.readPlay(game.dice, action.slice("play ".length)).steps, signal);
  }

  async #playSteps(side: Side, steps: readonly Step[], signal: AbortSignal): Promise<void> {
    await this.#pause(steps.length ? PAUSE.roll : PAUSE.pass, signal);
    for (const { origin, die } of steps) {
      this.watcher.stepped(side, this.table.mover.step(origin, die));
      this.table.update();
      this.watcher.changed();
      await this.#pause(PAUSE.step, signal);
    }
    this.table.mover.endTurn();
  }

  async #pause(milliseconds: number, signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, milliseconds * this.settings.animationTime));
    signal.throwIfAborted();
  }
}
