/**
 * An online table. The host does no I/O and reads no clock: texts and the time go in, and texts come out.
 *
 * This is an entry of its own, `nard/table`, since a player's page has no need of a host.
 *
 * @module nard/table
 */

import "./embedded.js";
import * as check from "./check.js";
import { unpack } from "./core.js";
import { diceArguments } from "./dice.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { rulesText, type RulesLike } from "./rules.js";
import { TABLE_OPTIONS, termsJson, type TableOptions, type Terms } from "./terms.js";
import type { DiceOptions, Ending, Outcome, Side } from "./types.js";
import packed from "./wasm/table-packed.js";
import { initSync, RawHost } from "./wasm/table.js";

export { Client, type Notice } from "./client.js";
export type { Clock, Terms, TurnClock } from "./terms.js";

initSync({ module: unpack(packed) });

/** A table's terms, and where its dice come from. */
export type HostOptions = TableOptions & Omit<DiceOptions, "suppliedDice">;

/** How play at a table ended. The pairs are White's and Black's. */
export interface TableResult {
  /** The side that won, or `null` if neither did. */
  readonly winner: Side | null;
  /** The winner's score in a match, or for money what he gained. */
  readonly points: number;
  /** The final score. */
  readonly score: readonly [number, number];
  /** How play ended. */
  readonly ending: Ending;
  /** The plays, offers and answers that were made for each side, and how many of them a bot made. */
  readonly actions: readonly [number, number];
  /** How many of each side's `actions` a bot made. */
  readonly botActions: readonly [number, number];
}

/** A text for the connection that was just heard, or for every connection at the table. */
export interface Message {
  /** Which connections must get the text. */
  readonly to: "sender" | "everyone";
  /** The text to send, unchanged. */
  readonly text: string;
}

const at = (now: number): bigint => check.time("the time", now);

function open(rules: RulesLike, length: number, options: HostOptions): RawHost {
  const { seed, secret, ...terms } = check.options(options, [...TABLE_OPTIONS, "seed", "secret"]);
  const [checkedSeed, checkedSecret] = diceArguments({ seed, secret });
  return RawHost.create(termsJson({ rules: rulesText(rules), length, ...terms }), checkedSeed, checkedSecret);
}

/** Keeps one table: its seats, dice and clocks. */
export class Host {
  readonly #raw: RawHost;

  /** A match to `length` points, or one game for money if that is 0. Play begins once a client has come to each seat. */
  constructor(rules: RulesLike, length: number, options?: HostOptions);
  /** @internal */
  constructor(raw: RawHost);
  constructor(rules: RulesLike | RawHost, length?: number, options: HostOptions = {}) {
    this.#raw = rules instanceof RawHost ? rules : open(rules, check.count("the length", length), options);
  }

  /** Opens a save. Nobody is charged for the time since its last change, unless `resume` says when it stopped. */
  static load(save: string): Host {
    return new Host(RawHost.load(check.text("the save", save)));
  }

  /** A refusal of your server's own, such as of an unknown link, in the form that clients read. */
  static refusal(reason: string, text: string): Message {
    return RawHost.refusal(check.text("the reason", reason), check.text("the text", text)) as Message;
  }

  /** Sends a client on to another table, as for a rematch. */
  static link(link: string): Message {
    return RawHost.link(check.text("the link", link)) as Message;
  }

  /** It holds the secret of the dice, so no client may see it. */
  save(): string {
    return this.#raw.save();
  }

  /** What the table plays. */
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

  /** Whether the table is waiting for `side`. */
  isWaitingFor(side: Side): boolean {
    return this.#raw.is_waiting_for(check.side(side));
  }

  /** Takes a text from the connection that holds `seat`, or from a spectator, and returns what to send, in order. */
  receive(seat: Side | null, text: string, now: number): Message[] {
    return this.#raw.receive(check.optional(seat, check.side), check.text("the message", text), at(now)) as Message[];
  }

  /** Ends the match if a side has run out of time. */
  tick(now: number): Message[] {
    return this.#raw.tick(at(now)) as Message[];
  }

  /** Ends the match as left by `side`. */
  abandon(side: Side, now: number): Message[] {
    return this.#raw.abandon(check.side(side), at(now)) as Message[];
  }

  /** Charges nobody, or only not `seat`, for the time since `stopped`: by default, since the last change. */
  resume(now: number, stopped?: number, seat?: Side): Message[] {
    const since = seat ? check.time("the time at which a seat was cut off", stopped) : check.optional(stopped, at);
    return this.#raw.resume(at(now), since, check.optional(seat, check.side)) as Message[];
  }

  /** Call it when a seat's last connection closes. */
  disconnect(side: Side, now: number): Message[] {
    return this.#raw.disconnect(check.side(side), at(now)) as Message[];
  }

  /** Whether `side`'s player is connected. */
  isPresent(side: Side): boolean {
    return this.#raw.is_present(check.side(side));
  }

  /** Gives a player a name that the clients show. */
  setName(side: Side, name: string | null, now: number): Message[] {
    const text = check.optional(name, (given) => check.text("the name", given));
    return this.#raw.set_name(check.side(side), text, at(now)) as Message[];
  }

  /** Gives a seat to a bot of this name, or with `null` gives it back. */
  handOver(side: Side, bot: string | null, now: number): Message[] {
    const name = check.optional(bot, (given) => check.text("the bot", given));
    return this.#raw.hand_over(check.side(side), name, at(now)) as Message[];
  }

  /** The side for which a bot is to act. Look after every change, and give its decision to `actFor`. */
  get wantsBot(): Side | null {
    return this.#raw.wants_bot() as Side | null;
  }

  /** Makes a bot's action for the side that `wantsBot` names. */
  actFor(side: Side, action: string, now: number): Message[] {
    return this.#raw.act_for(check.side(side), check.text("the action", action), at(now)) as Message[];
  }

  /** The result of the whole table, once play is over. */
  get result(): TableResult | null {
    return this.#raw.result() as TableResult | null;
  }

  /** Whether both players have asked for a rematch. Make a new table, and send each of them its `link`. */
  get wantsRematch(): boolean {
    return this.#raw.wants_rematch();
  }

  /** How many changes the table has had. */
  get number(): number {
    return this.#raw.number();
  }

  /** The last change, which is short. Store it before you send its messages, and keep it as secret as a save. */
  get lastChange(): string {
    return this.#raw.last_change();
  }

  /** Makes a change that was stored, here or by another process. */
  follow(change: string, now: number): Message[] {
    return this.#raw.follow(check.text("the change", change), at(now)) as Message[];
  }

  /** Takes back the last change, if it could not be stored. */
  revert(): void {
    this.#raw.revert();
  }
}
