/**
 * An online table. The host does no I/O and reads no clock: texts and the time go in, and texts come out.
 *
 * This is an entry of its own, `nard/table`, since a player's page has no need of a host.
 */

import "./embedded.js";
import * as check from "./check.js";
import type { Clock, Terms } from "./client.js";
import { unpack } from "./core.js";
import { diceArguments } from "./dice.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { rulesText, type RulesLike } from "./rules.js";
import type { DiceOptions, Outcome, Side } from "./types.js";
import packed from "./wasm/table-packed.js";
import { initSync, RawHost } from "./wasm/table.js";

export { Client, type Clock, type Notice, type Terms } from "./client.js";

initSync({ module: unpack(packed) });

export interface HostOptions extends Omit<DiceOptions, "suppliedDice"> {
  clock?: Clock;
}

/** A text for the connection that was just heard, or for every connection at the table. */
export interface Message {
  readonly to: "sender" | "everyone";
  readonly text: string;
}

function open(rules: string, length: number, options: HostOptions): RawHost {
  const { clock } = check.options(options, ["clock", "seed", "secret"]);
  const times = check.optional(clock, ({ delay, reserve }) => [
    check.time("the delay", delay),
    check.time("the reserve", reserve),
  ]);
  const [seed, secret] = diceArguments(options);
  return RawHost.create(rules, length, times?.[0], times?.[1], seed, secret);
}

/** Keeps one table: its seats, dice and clocks. */
export class Host {
  readonly #raw: RawHost;

  /** A match to `length` points, or one game for money if that is 0. Play begins once a client has come to each seat. */
  constructor(rules: RulesLike, length: number, options?: HostOptions);
  /** @internal */
  constructor(raw: RawHost);
  constructor(rules: RulesLike | RawHost, length?: number, options: HostOptions = {}) {
    this.#raw = rules instanceof RawHost ? rules : open(rulesText(rules), check.count("the length", length), options);
  }

  /** Opens a save. Its clocks have run on meanwhile, unless you `resume` it. */
  static load(save: string): Host {
    return new Host(RawHost.load(check.text("the save", save)));
  }

  /** A refusal of your server's own, such as of an unknown link, in the form that clients read. */
  static refusal(reason: string, text: string): Message {
    return RawHost.refusal(check.text("the reason", reason), check.text("the text", text)) as Message;
  }

  /** It holds the secret of the dice, so no client may see it. */
  save(): string {
    return this.#raw.save();
  }

  get terms(): Terms {
    return this.#raw.terms() as Terms;
  }

  /** A copy of the game in hand. */
  get game(): Game {
    return Game.load(this.#raw.game());
  }

  /** A copy of the score and the finished games. */
  get match(): Match {
    return Match.load(this.#raw.series());
  }

  /** The last game's outcome, once play at the table is over. */
  get outcome(): Outcome | null {
    return this.#raw.outcome() as Outcome | null;
  }

  /** When a side will run out of time unless it acts. Call `tick` then. */
  get deadline(): number | null {
    return this.#raw.deadline() ?? null;
  }

  isWaitingFor(side: Side): boolean {
    return this.#raw.is_waiting_for(check.side(side));
  }

  /** Takes a text from the connection that holds `seat`, or from a spectator, and returns what to send, in order. */
  receive(seat: Side | null, text: string, now: number): Message[] {
    return this.#raw.receive(
      check.optional(seat, check.side),
      check.text("the message", text),
      check.time("the time", now),
    ) as Message[];
  }

  /** Ends the match if a side has run out of time. */
  tick(now: number): Message[] {
    return this.#raw.tick(check.time("the time", now)) as Message[];
  }

  /** Ends the match as left by `side`. */
  abandon(side: Side, now: number): Message[] {
    return this.#raw.abandon(check.side(side), check.time("the time", now)) as Message[];
  }

  /** Charges nobody for the time since the last change, such as when the server was down. */
  resume(now: number): void {
    this.#raw.resume(check.time("the time", now));
  }
}
