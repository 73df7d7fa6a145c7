/** The client of an online table. It does no I/O and reads no clock: texts and the time go in, and texts come out. */

import * as check from "./check.js";
import { RawClient } from "./core.js";
import { refusal, type NardError, type Refusal } from "./error.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import { Play } from "./play.js";
import type { Session, SessionEvent } from "./session.js";
import type { Clock, Terms } from "./terms.js";
import type { Entry, Outcome, Route, Side, Step } from "./types.js";

/** What a client learns from a message. After `synced`, draw everything afresh. */
export type Notice =
  | { readonly type: "synced" | "began" | "elsewhere" | "ahead" }
  | { readonly type: "joined" | "came" | "left" | "missed" | "bot" | "rematch" | "restarted"; readonly side: Side }
  | { readonly type: "stepped" | "undone"; readonly side: Side; readonly step: Step }
  | { readonly type: "acted"; readonly side: Side; readonly entry: Entry }
  | { readonly type: "ended" | "over"; readonly outcome: Outcome }
  | { readonly type: "refused" | "warning"; readonly error: NardError };

/** Follows a table for one player or spectator, and checks every throw and hash of its host. */
export class Client {
  #own: RawClient;
  #isConnected = false;
  /** On a board, the board's session has the real client, and this one is a copy that is renewed when it is read. */
  #board?: { session: Session; copiedAt: number; stops: (() => void)[] };

  /** `key` is 64 hexadecimal digits from which this player's entropy comes. By default it is random. */
  constructor(key?: string);
  /** @internal */
  constructor(raw: RawClient);
  constructor(key?: string | RawClient) {
    this.#own =
      key instanceof RawClient ? key : RawClient.create(check.optional(key, (given) => check.text("the key", given)));
  }

  /** Opens a save. `connect` then brings it up to date. */
  static load(save: string): Client {
    return new Client(RawClient.load(check.text("the save", save)));
  }

  /** @internal */
  sitAt(session: Session | null): void {
    this.#own = this.#raw;
    for (const stop of this.#board?.stops ?? []) stop();
    this.#board = undefined;
    if (!session) return;
    // The page has the socket, so after a silence all that can be done is to greet the host again.
    const greetAgain = (events: SessionEvent[]): unknown =>
      events.some(({ type }) => type === "close") &&
      session.view.online?.connection === "idle" &&
      session.sendNow("connected");
    this.#board = { session, copiedAt: -1, stops: [session.keepTime(), session.listen(greetAgain)] };
    if (this.#isConnected) session.sendNow("connected");
  }

  get #raw(): RawClient {
    const board = this.#board;
    if (!board || board.copiedAt === board.session.commands) return this.#own;
    board.copiedAt = board.session.commands;
    return (this.#own = (board.session.client as Client).#own);
  }

  /** Does something, and has any board do the same. */
  #do<T>(command: string, deed: (raw: RawClient) => T): T {
    const result = deed(this.#raw);
    this.#board?.session.sendNow(command);
    return result;
  }

  /** It holds the key, so the host must not see it. */
  save(): string {
    return this.#raw.save();
  }

  /** Asks the host for all that this client has missed. Call it whenever a connection opens. */
  connect(): void {
    this.#isConnected = true;
    this.#do("connected", (raw) => raw.connect());
  }

  /** The texts to send to the host, in order. Each is returned once. */
  outgoing(): string[] {
    return this.#raw.outgoing();
  }

  /** Takes a text from the host, and says what happened. It throws if it catches the host cheating. */
  receive(text: string, now: number): Notice[] {
    const notices = this.#do(`host ${text}`, (raw) =>
      raw.receive(check.text("the message", text), check.time("the time", now)),
    ) as {
      error: Refusal | null;
    }[];
    return notices.map((notice) => ({ ...notice, error: notice.error && refusal(notice.error) }) as unknown as Notice);
  }

  /** `null` for a spectator, and before the host has answered. */
  get seat(): Side | null {
    return this.#raw.seat() as Side | null;
  }

  /** What the table plays, or `null` before the host has answered. */
  get terms(): Terms | null {
    return this.#raw.terms() as Terms | null;
  }

  /** A copy of the game in hand, with the steps made so far. */
  get game(): Game | null {
    return check.optional(this.#raw.game(), (raw) => new Game(raw)) ?? null;
  }

  /** A copy of the score and the finished games, whose dice have all been checked. */
  get match(): Match | null {
    return check.optional(this.#raw.series(), (raw) => new Match(raw)) ?? null;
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

  /** Whether a player has ever come to `side`'s seat. */
  hasJoined(side: Side): boolean {
    return this.#raw.has_joined(check.side(side));
  }

  /** Whether the table is waiting for `side`. */
  isWaitingFor(side: Side): boolean {
    return this.#raw.is_waiting_for(check.side(side));
  }

  /** What is left on `side`'s clock at the time `now`, or `null` if the table has no clock. */
  timeLeft(side: Side, now: number): Clock | null {
    return this.#raw.time_left(check.side(side), check.time("the time", now)) as Clock | null;
  }

  /** Asks for an action, such as `roll`, `play 24/13`, `double`, `resign 1` or `abandon`. */
  act(action: string): void {
    this.#do(`act ${action}`, (raw) => raw.act(check.text("the action", action)));
  }

  /** As a game's. The man moves at once here, and everyone else sees it too. */
  step(origin: number, die: number): Step {
    return this.#do(`step ${origin} ${die}`, (raw) =>
      raw.step(check.integer("the origin", origin), check.integer("the die", die)),
    ) as Step;
  }

  /** Takes the man on `origin` to `target` with one die or several, as `Game.moveMan` does. */
  moveMan(origin: number, target: number): Route {
    return this.#do(`drag ${origin} ${target}`, (raw) =>
      raw.move_man(check.integer("the origin", origin), check.integer("the target", target)),
    ) as Route;
  }

  /** Takes back the last step of this turn. */
  undo(): Step {
    return this.#do("press undo", (raw) => raw.undo()) as Step;
  }

  /** Ends the turn, and asks the host for the play that its steps make. */
  endTurn(): Play {
    return Play.from(this.#do("press done", (raw) => raw.end_turn()));
  }
}
