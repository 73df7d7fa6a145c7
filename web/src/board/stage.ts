/** Draws a session, gives it a person's input, keeps it going, and tells the page what happens. */

import { Bot, type Level } from "../bot/bot.js";
import { NardError } from "../error.js";
import type { Session, SessionEvent } from "../session.js";
import type { Command } from "../wasm/declarations.js";
import { html } from "./dom.js";
import { tellOf, type Tell } from "./events.js";
import { Field } from "./field.js";
import { Input } from "./input.js";
import type { Mirror } from "./mirror.js";
import { Panel } from "./panel.js";
import { Speaker } from "./sounds.js";

/** Seconds that a man takes to slide. */
const SLIDE = 0.3;

export class Stage {
  animationTime = 1;
  /** Those of the view's tools that the board draws. */
  tools: readonly string[] = [];
  bot?: Pick<Bot, "answer">;
  readonly speaker = new Speaker();
  readonly field = new Field();
  readonly #panel = new Panel((button, isFinger) => this.#press(button, isFinger));
  readonly element = html("div", { class: "table" }, this.#panel.controls, this.field.element, ...this.#panel.elements);
  readonly #input = new Input(this);
  #stopListening: () => void;
  #stopRunning?: () => void;
  /** The question that a bot could not answer. */
  #failed?: string;
  #size = "";
  /** What the page last heard of, beyond events. */
  #told = { hints: 0, isSettled: false };

  constructor(
    public mirror: Mirror,
    readonly tell: Tell,
  ) {
    this.field.element.append(this.#panel.banner);
    this.#stopListening = this.session.listen((events) => this.#hear(events));
    this.element.addEventListener("click", () => this.speaker.wake());
    new ResizeObserver(() => this.#stopRunning && this.#fit()).observe(this.field.element);
  }

  get session(): Session {
    return this.mirror.session;
  }

  get #hasFailed(): boolean {
    return this.#failed !== undefined && this.#failed === this.session.question?.id;
  }

  get isSettled(): boolean {
    return this.#hasFailed || !["pause", "bot", "advice"].includes(this.session.wanted.type);
  }

  sitAt(mirror: Mirror): void {
    this.stop();
    this.#stopListening();
    mirror.session.words = this.session.words;
    [this.mirror, this.#size] = [mirror, ""];
    this.#stopListening = this.session.listen((events) => this.#hear(events));
  }

  /** Shows the session as it is, and plays on from there. */
  start(): void {
    this.stop();
    const { session, bot, animationTime } = this;
    const retry = (): unknown => this.#hasFailed && this.start();
    const stop = session.run({ bot, animationTime, onError: (error) => this.#fail(error) });
    addEventListener("online", retry);
    this.#stopRunning = () => (stop(), removeEventListener("online", retry));
    this.#failed = undefined;
    this.element.style.setProperty("--time", `${SLIDE * animationTime}s`);
    // This comes while the player looks at the board. If it fails, that is said when the bot is due.
    for (const { level } of session.view.players.filter(({ kind, level }) => kind === "bot" && level))
      new Bot(level as Level).prepare(session.match?.rotation ?? session.view.rules).catch(() => undefined);
    this.mirror.push();
    this.#fit();
    // The page may have added to them.
    // eslint-disable-next-line no-self-assign
    session.words = session.words;
    this.#hear([], true);
  }

  stop(): void {
    this.#stopRunning?.();
    this.#stopRunning = undefined;
  }

  /** Does what a person asked for, or shows why it is refused. */
  attempt(command: string | Command): void {
    try {
      this.mirror.push();
      this.session.sendNow(command);
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      this.session.send("release");
      this.#warn(this.session.words.refusal(error));
      this.tell("refused", { error });
    }
  }

  /** Shows a fault that is not the player's. */
  report(error: NardError, text = error.message): void {
    this.#warn(text);
    this.tell("error", { error });
  }

  draw(): void {
    const { view, words } = this.session;
    this.element.lang = words.language;
    this.element.dir = words.isRightToLeft ? "rtl" : "ltr";
    this.#panel.show(view, words, this.tools, this.#hasFailed);
    this.field.show(view, words);
  }

  #press(button: string, isFinger: boolean): void {
    if (button !== "retry") return this.attempt({ type: isFinger ? "click" : "press", button });
    this.session.send("say");
    this.start();
  }

  #warn(text: string): void {
    this.session.send({ type: "warn", text });
  }

  #fail(cause: unknown): void {
    const error = cause instanceof NardError ? cause : new NardError("system", "system", String(cause), { cause });
    const { words } = this.session;
    this.#failed = this.session.question?.id;
    this.report(error, error.kind === "system" ? words.text("web-bot-failed") : words.refusal(error));
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.field.element;
    const size = `${clientWidth} ${clientHeight}`;
    if (size === this.#size || !clientWidth || !clientHeight) return;
    this.#size = size;
    // A session that comes from a board of this size has no new layout to tell of.
    this.field.layout = undefined;
    this.session.send(`resize ${size}`);
  }

  #hear(events: SessionEvent[], isFresh = false): void {
    const { session } = this;
    this.mirror.pull(events);
    const hasChanged = events.some(({ type }) => type !== "say" && type !== "layout");
    if (this.#size && (!this.field.layout || events.some(({ type }) => type === "layout")))
      this.field.layout = session.layout;
    if (this.#stopRunning) this.draw();
    for (const event of events) {
      this.#panel.say(event.text);
      this.speaker.play(event.type, SLIDE * this.animationTime);
      if (event.type !== "result") tellOf(event, session.view, this.tell);
    }
    if (!this.#stopRunning || session !== this.session) return;

    const before = this.#told;
    const now = (this.#told = { hints: session.view.hints, isSettled: this.isSettled });
    if (hasChanged || isFresh || now.hints !== before.hints) this.tell("change", null);
    for (const event of events) if (event.type === "result") tellOf(event, session.view, this.tell);
    if (!now.isSettled || !(hasChanged || isFresh || !before.isSettled) || session !== this.session) return;
    this.#input.followWithFocus(this.#panel.main);
    this.tell("settled", null);
  }
}
