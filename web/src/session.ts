import { Bot, type Level, type Question, type ThinkOptions } from "./bot/bot.js";
import * as check from "./check.js";
import { Client } from "./client.js";
import { mustHaveStarted, RawSession } from "./core.js";
import { Game } from "./game.js";
import { Match } from "./match.js";
import type { Command, Event as SessionEvent, Layout, Settings, Setup, View, Wanted } from "./wasm/declarations.js";
import { Words } from "./words.js";

export type { SessionEvent };

/** The options of `Session.settle`. */
export interface SettleOptions extends ThinkOptions {
  /** Plays for a side whose player is `bot`. */
  bot?: Pick<Bot, "answer">;
}

/** The options of `Session.run`. */
export interface RunOptions extends Pick<SettleOptions, "bot"> {
  /** What each pause is multiplied by. */
  animationTime?: number;
  /** Told if a bot fails, as when its net cannot be fetched. Call `run` again to try again. */
  onError?: (error: unknown) => void;
}

/** JSON would turn `NaN` into `null`, which means that a field is left out. */
function json(what: string, value: object): string {
  if (typeof value !== "object" || value === null) check.refuse(what, "an object", value);
  const isLost = (field: unknown): boolean =>
    typeof field === "number" ? !Number.isFinite(field) : ["bigint", "function", "symbol"].includes(typeof field);
  return JSON.stringify(value, (name, field: unknown) =>
    isLost(field) ? check.refuse(name, "a plain value", field) : field,
  );
}

/**
 * A whole game or match as one device plays it. A board sends it commands, animates its events and draws its view.
 * A refused command throws a `NardError`, and changes nothing.
 */
export class Session {
  readonly #raw: RawSession;
  readonly #listeners = new Set<(events: SessionEvent[]) => void>();
  /** A listener may send a command, whose events then wait until all have heard those before. */
  readonly #untold: SessionEvent[][] = [];
  /** @internal How many commands it has obeyed. */
  commands = 0;
  #words?: Words;
  #view?: View;

  /** By default, one game of Long Nardy between two people. */
  constructor(setup: Setup = {}) {
    mustHaveStarted();
    this.#raw = RawSession.create(json("the set-up", setup));
  }

  /** Opens a session's save exactly as it was, or the save of a game, a match or a client. */
  static load(save: string): Session {
    return new Session({ save: check.text("the save", save) });
  }

  /** The whole session as JSON. It holds the secret of the dice, or an online seat's key. */
  save(): string {
    return this.#raw.save();
  }

  /** Obeys a command such as `drag 13 8`, and says what happened. */
  send(command: string | Command): SessionEvent[] {
    return this.#tell(this.#raw.send(typeof command === "string" ? command : json("the command", command)));
  }

  /** As `send`, but first tells the session the time, which a `click` and an online table need. */
  sendNow(command: string | Command): SessionEvent[] {
    this.#tellTime();
    return this.send(command);
  }

  /** @internal Tells an online session the time whenever it asks, until the function that it returns is called. */
  keepTime(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = this.listen(() => {
      clearTimeout(timer);
      timer = check.optional(this.view.online?.wake_ms, (ms) => setTimeout(() => this.send(`time ${Date.now()}`), ms));
    });
    return () => (stop(), clearTimeout(timer));
  }

  /** Presses one of the view's `buttons` or `tools`. */
  press(button: string): SessionEvent[] {
    return this.send({ type: "press", button: check.text("the button", button) });
  }

  /** Taps a point, such as one of the view's `movable`. */
  tap(point: number): SessionEvent[] {
    return this.send({ type: "tap", point: check.integer("the point", point) });
  }

  /** Takes a copy of `game` that your own code has changed, and says what happened in it. */
  follow(game: Game): SessionEvent[] {
    return this.#tell(this.#raw.follow(check.instance("the game", game, Game, "Game").raw));
  }

  /** Calls `listener` after every command, whoever sent it, until the function that it returns is called. */
  listen(listener: (events: SessionEvent[]) => void): () => void {
    this.#listeners.add(check.instance("the listener", listener, Function, "function") as typeof listener);
    return () => void this.#listeners.delete(listener);
  }

  /** What to draw now. */
  get view(): View {
    return (this.#view ??= this.#raw.view() as View);
  }

  /** What the session is waiting for. */
  get wanted(): Wanted {
    return this.#view?.wanted ?? (this.#raw.wanted() as Wanted);
  }

  /** The empty board in the box that `resize` gave. It changes only with a `layout` event. */
  get layout(): Layout {
    return this.#raw.layout() as Layout;
  }

  /** The current settings. */
  get settings(): Settings {
    return this.#raw.settings() as Settings;
  }

  /** What to put to `Bot.answer`, while a bot or advice is wanted. */
  get question(): Question | null {
    return check.optional(this.#raw.question(), (text) => JSON.parse(text) as Question) ?? null;
  }

  /** A copy of the game on the board. */
  get game(): Game {
    return new Game(this.#raw.game());
  }

  /** A copy of the match, unless the session has only a single game or a replay. */
  get match(): Match | null {
    return check.optional(this.#raw.series(), (raw) => new Match(raw)) ?? null;
  }

  /** A copy of an online seat's client. */
  get client(): Client | null {
    return check.optional(this.#raw.client(), (raw) => new Client(raw)) ?? null;
  }

  /** The language of the view's and the events' texts. If you `add` to these words, set them again. */
  get words(): Words {
    return (this.#words ??= new Words());
  }

  set words(words: Words) {
    this.#raw.set_words(check.instance("the words", words, Words, "Words").raw);
    this.#words = words;
    this.#tell([]);
  }

  /**
   * Answers for the bots and skips the pauses, until something else is wanted, and says all that happened.
   * Play that has no end stops after each game.
   */
  async settle(options: SettleOptions = {}): Promise<SessionEvent[]> {
    const [{ bot, signal }, events] = [check.options(options, ["bot", "signal"]), [] as SessionEvent[]];
    for (;;) {
      signal?.throwIfAborted();
      const { question } = this;
      if (question ? question.level === "bot" && !bot : this.wanted.type !== "pause") return events;
      const command = question ? await answer(question, { bot, signal }) : "resume";
      const news = this.question?.id === question?.id ? this.send(command) : [];
      events.push(...news);
      if (news.some(({ type }) => type === "result") && this.view.score.length === 0) return events;
    }
  }

  /** Keeps play going at a pace for the eye, until the function that it returns is called. `listen` to draw it. */
  run(options: RunOptions = {}): () => void {
    const { bot, animationTime = 1, onError } = check.options(options, ["bot", "animationTime", "onError"]);
    let job = { name: "", stop: new AbortController() };
    const serve = (): void => {
      const { wanted, question } = this;
      const name = question?.id ?? JSON.stringify(wanted);
      if (name === job.name) return;
      job.stop.abort();
      const { signal } = (job = { name, stop: new AbortController() }).stop;
      const finish = (command: string): void => {
        if (!signal.aborted) this.#tellTime();
        if (signal.aborted) return;
        job.name = "";
        this.send(command);
      };
      if (wanted.type === "pause") setTimeout(finish, wanted.ms * animationTime, "resume");
      else if (question && (bot || question.level !== "bot"))
        answer(question, { bot, signal })
          .then(finish)
          .catch((error: unknown) => signal.aborted || (onError ? onError(error) : Promise.reject(error)));
    };
    const stopListening = this.listen(serve);
    serve();
    return () => (stopListening(), job.stop.abort());
  }

  #tellTime(): void {
    const events = this.#raw.send(`time ${Date.now()}`) as SessionEvent[];
    this.#view = undefined;
    if (events.length > 0) this.#tell(events);
  }

  #tell(events: SessionEvent[]): SessionEvent[] {
    this.#view = undefined;
    this.commands++;
    if (this.#untold.push(events) > 1) return events;
    try {
      for (const news of this.#untold) for (const listener of this.#listeners) listener(news);
    } finally {
      this.#untold.length = 0;
    }
    return events;
  }
}

function answer(question: Question, { bot, signal }: SettleOptions): Promise<string> {
  const { level, seed } = question;
  return (level === "bot" && bot ? bot : new Bot(level as Level, { seed })).answer(question, { signal });
}
