/**
 * An online table. Neither class does I/O or reads a clock: texts and the time go in, and texts come out.
 *
 * This is an entry of its own, `nard/table`, so that a game which is played alone need not load it.
 */

import * as check from "./check.js";
import { diceArguments } from "./dice.js";
import { download } from "./download.js";
import { refusal, type NardError, type Refusal } from "./error.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { Play } from "./play.js";
import { rulesText, type RulesLike } from "./rules.js";
import type { DiceOptions, Entry, Outcome, Route, Side, Step } from "./types.js";
import start, { RawClient, RawHost } from "./wasm/table.js";

await start({ module_or_path: await download("the online table", new URL("./wasm/table_bg.wasm", import.meta.url)) });

/** One side's time, in milliseconds: a delay that each turn has for free, and a reserve for the whole match. */
export interface Clock {
  readonly delay: number;
  readonly reserve: number;
}

/** What a table plays. */
export interface Terms {
  readonly rules: string;
  /** The points that win the match, or 0 for one game for money. */
  readonly length: number;
  readonly clock: Clock | null;
}

export interface HostOptions extends Omit<DiceOptions, "suppliedDice"> {
  clock?: Clock;
}

/** A text for the connection that was just heard, or for every connection at the table. */
export interface Message {
  readonly to: "sender" | "everyone";
  readonly text: string;
}

/** What a client learns from a message. After `synced`, draw everything afresh. */
export type Notice =
  | { readonly type: "synced" | "began" }
  | { readonly type: "joined"; readonly side: Side }
  | { readonly type: "stepped" | "undone"; readonly side: Side; readonly step: Step }
  | { readonly type: "acted"; readonly side: Side; readonly entry: Entry }
  | { readonly type: "ended" | "over"; readonly outcome: Outcome }
  | { readonly type: "refused" | "warning"; readonly error: NardError };

function time(what: string, milliseconds: unknown): bigint {
  if (typeof milliseconds === "number" && milliseconds >= 0 && milliseconds <= Number.MAX_SAFE_INTEGER)
    return BigInt(Math.floor(milliseconds));
  return check.refuse(what, "a number of milliseconds", milliseconds);
}

function open(rules: string, length: number, options: HostOptions): RawHost {
  const { clock } = check.options(options, ["clock", "seed", "secret"]);
  const times = check.optional(clock, ({ delay, reserve }) => [time("the delay", delay), time("the reserve", reserve)]);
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
      time("the time", now),
    ) as Message[];
  }

  /** Ends the match if a side has run out of time. */
  tick(now: number): Message[] {
    return this.#raw.tick(time("the time", now)) as Message[];
  }

  /** Ends the match as left by `side`. */
  abandon(side: Side, now: number): Message[] {
    return this.#raw.abandon(check.side(side), time("the time", now)) as Message[];
  }

  /** Charges nobody for the time since the last change, such as when the server was down. */
  resume(now: number): void {
    this.#raw.resume(time("the time", now));
  }
}

/** Follows a table for one player or spectator, and checks every throw and hash of its host. */
export class Client {
  readonly #raw: RawClient;

  /** `key` is 64 hexadecimal digits from which this player's entropy comes. By default it is random. */
  constructor(key?: string);
  /** @internal */
  constructor(raw: RawClient);
  constructor(key?: string | RawClient) {
    this.#raw =
      key instanceof RawClient ? key : RawClient.create(check.optional(key, (given) => check.text("the key", given)));
  }

  /** Opens a save. `connect` then brings it up to date. */
  static load(save: string): Client {
    return new Client(RawClient.load(check.text("the save", save)));
  }

  /** It holds the key, so the host must not see it. */
  save(): string {
    return this.#raw.save();
  }

  /** Asks the host for all that this client has missed. Call it whenever a connection opens. */
  connect(): void {
    this.#raw.connect();
  }

  /** The texts to send to the host, in order. Each is returned once. */
  outgoing(): string[] {
    return this.#raw.outgoing();
  }

  /** Takes a text from the host, and says what happened. It throws if it catches the host cheating. */
  receive(text: string, now: number): Notice[] {
    const notices = this.#raw.receive(check.text("the message", text), time("the time", now)) as {
      error: Refusal | null;
    }[];
    return notices.map((notice) => ({ ...notice, error: notice.error && refusal(notice.error) }) as unknown as Notice);
  }

  /** `null` for a spectator, and before the host has answered. */
  get seat(): Side | null {
    return this.#raw.seat() as Side | null;
  }

  get terms(): Terms | null {
    return this.#raw.terms() as Terms | null;
  }

  /** A copy of the game in hand, with the steps made so far. */
  get game(): Game | null {
    return check.optional(this.#raw.game(), Game.load) ?? null;
  }

  /** A copy of the score and the finished games, whose dice have all been checked. */
  get match(): Match | null {
    return check.optional(this.#raw.series(), Match.load) ?? null;
  }

  /** The last game's outcome, once play at the table is over. */
  get outcome(): Outcome | null {
    return this.#raw.outcome() as Outcome | null;
  }

  /** Whether it is this player's turn, with no action of his still on its way. */
  get canAct(): boolean {
    return this.#raw.can_act();
  }

  /** What the host was caught at, if anything. The client then refuses to go on. */
  get fault(): NardError | null {
    return check.optional(this.#raw.fault() as Refusal | null, refusal) ?? null;
  }

  hasJoined(side: Side): boolean {
    return this.#raw.has_joined(check.side(side));
  }

  isWaitingFor(side: Side): boolean {
    return this.#raw.is_waiting_for(check.side(side));
  }

  timeLeft(side: Side, now: number): Clock | null {
    return this.#raw.time_left(check.side(side), time("the time", now)) as Clock | null;
  }

  /** Asks for an action, such as `roll`, `play 24/13`, `double`, `resign 1` or `abandon`. */
  act(action: string): void {
    this.#raw.act(check.text("the action", action));
  }

  /** As a game's. The man moves at once here, and everyone else sees it too. */
  step(origin: number, die: number): Step {
    return this.#raw.step(check.integer("the origin", origin), check.integer("the die", die)) as Step;
  }

  moveMan(origin: number, target: number): Route {
    return this.#raw.move_man(check.integer("the origin", origin), check.integer("the target", target)) as Route;
  }

  undo(): Step {
    return this.#raw.undo() as Step;
  }

  endTurn(): Play {
    return Play.from(this.#raw.end_turn());
  }
}
