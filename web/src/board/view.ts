/** Joins a game's flow to what is drawn and to a person's input, and tells the page what happens. */

import { NardError } from "../error.js";
import type { Game } from "../game.js";
import type { Play } from "../play.js";
import type { Side, Step } from "../types.js";
import { Words } from "../words.js";
import { html } from "./dom.js";
import type { BoardEvents } from "./events.js";
import { Field } from "./field.js";
import { Flow, type Watcher } from "./flow.js";
import { Input, type Hands } from "./input.js";
import { resultLines, statusText } from "./news.js";
import { commandsOf, Panel, type Command } from "./panel.js";
import { sceneOf } from "./scene.js";
import type { Settings } from "./settings.js";
import { playSound } from "./sounds.js";
import type { Table } from "./tables.js";

/** Seconds that a man takes to slide. */
const SLIDE = 0.3;

export interface Page {
  tell<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): void;
  newGame(): void;
}

export class View implements Hands, Watcher {
  readonly flow: Flow;
  words = new Words();
  readonly #field = new Field();
  readonly #panel = new Panel((command) => this.#press(command));
  readonly element = html("div", { class: "table" }, this.#field.element, ...this.#panel.elements);
  readonly #input = new Input(this.element, this.#field, this);
  /** Each is shown only while the game stays in the state for which it was given. */
  #notice?: { text: string; isWarning: boolean; state: string };
  #hint?: { play: Play; state: string };
  #hasFailed = false;
  /** How much of the game the page has been told. */
  #told = { entries: 0, isOver: false };

  constructor(
    table: Table,
    settings: Settings,
    readonly page: Page,
  ) {
    this.flow = new Flow(table, settings, this);
    this.#field.element.append(this.#panel.banner);
  }

  get game(): Game {
    return this.flow.table.game;
  }

  get actor(): Side | null {
    return this.flow.actor;
  }

  get oneTap(): boolean {
    return this.flow.settings.oneTap;
  }

  get #viewer(): Side {
    return this.flow.settings.viewer ?? this.flow.person ?? "white";
  }

  get #state(): string {
    return `${this.game.stateHash()} ${this.game.steps.length}`;
  }

  /** Takes the table's game as it is, without telling the page of its past. */
  catchUp(): void {
    this.#told = { entries: this.game.historyLength, isOver: this.game.outcome !== null };
    this.#input.chosen = null;
    this.flow.isHeld = false;
  }

  showNotice(text: string | null, isWarning: boolean): void {
    this.#notice = text === null ? undefined : { text, isWarning, state: this.#state };
    if (text) this.#panel.say(text);
    this.draw();
  }

  showPlay(play: Play | null): void {
    this.#hint = play ? { play, state: this.game.position.code + this.game.historyLength } : undefined;
    this.draw();
  }

  /** Does what a person asked for, or shows why it is refused. */
  attempt(deed: () => void): void {
    this.#input.chosen = null;
    try {
      deed();
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      return this.refused(error);
    }
    this.#notice = undefined;
    this.flow.resume();
  }

  refused(error: NardError): void {
    this.showNotice(this.words.refusal(error), true);
    this.page.tell("refused", { error });
  }

  move(make: (mover: Table["mover"]) => readonly Step[]): void {
    const side = this.game.position.toMove;
    this.attempt(() => make(this.flow.table.mover).forEach((step) => this.stepped(side, step)));
  }

  undo(): void {
    this.#press("undo");
  }

  goOn(): void {
    const command = commandsOf(this.flow).find((due) => ["opening", "roll", "done"].includes(due));
    if (command) this.#press(command);
  }

  #press(command: Command): void {
    const { table } = this.flow;
    if (command === "again") return this.page.newGame();
    this.attempt(() => {
      if (command === "undo") {
        table.mover.undo();
        this.flow.isHeld = true;
      } else if (command === "done") table.mover.endTurn();
      else if (command === "next") table.next();
      else if (command !== "retry" && this.actor) table.act(this.actor, command);
    });
  }

  stepped(side: Side, step: Step): void {
    const { sound, animationTime } = this.flow.settings;
    if (sound) playSound(step.hits || step.pins ? "hit" : "man", SLIDE * animationTime);
    if (this.flow.player(side) === "person")
      this.#panel.say(`${step.origin}/${step.bearsOff ? this.words.text("web-off") : step.target}`);
    this.page.tell("step", { side, step });
  }

  changed(): void {
    const { game, words } = this;
    const { outcome, historyLength } = game;
    const entries = game.historySince(Math.min(this.#told.entries, historyLength));
    const hasEnded = outcome && !this.#told.isOver;
    this.#told = { entries: historyLength, isOver: outcome !== null };
    this.#hasFailed = false;
    this.draw();
    for (const entry of entries) {
      if (entry.dice && this.flow.settings.sound) playSound("dice");
      this.#panel.say(words.entry(entry));
      this.page.tell("action", entry);
    }
    this.page.tell("change", null);
    if (!hasEnded) return;
    this.#panel.say(resultLines(this.flow, words).join(". "));
    this.page.tell("over", outcome);
  }

  settled(): void {
    this.#followWithFocus();
    this.page.tell("settled", null);
  }

  failed(cause: unknown): void {
    const error = cause instanceof NardError ? cause : new NardError("system", "system", String(cause), { cause });
    this.#hasFailed = true;
    this.report(error, error.kind === "system" ? this.words.text("web-bot-failed") : this.words.refusal(error));
  }

  /** Shows a fault that is not the player's. */
  report(error: NardError, text = error.message): void {
    this.showNotice(text, true);
    this.page.tell("error", { error });
  }

  draw(): void {
    const { game, flow, words } = this;
    const [viewer, panel] = [this.#viewer, this.#panel];
    this.element.lang = words.language;
    this.element.dir = words.isRightToLeft ? "rtl" : "ltr";
    this.element.style.setProperty("--time", `${SLIDE * flow.settings.animationTime}s`);
    const notice = this.#notice?.state === this.#state ? this.#notice : undefined;
    const hadFocus = panel.controls.matches(":focus-within");
    panel.showStatus(notice?.text ?? statusText(flow, words), notice?.isWarning ?? false);
    panel.showGame(flow, words);
    panel.showCommands(this.#hasFailed ? ["retry"] : commandsOf(flow), words);
    this.drawPlayers();
    if (hadFocus && !panel.controls.matches(":focus-within")) panel.main.focus({ preventScroll: true });

    const { toMove } = game.position;
    const side = flow.person ?? (flow.player(toMove) === "person" ? toMove : viewer);
    this.#field.show({
      scene: sceneOf(game),
      rules: game.rules,
      viewer,
      side,
      choices: this.#input.choices,
      arrows: this.#arrows,
      words,
    });
  }

  drawPlayers(): void {
    this.#panel.showPlayers(this.flow, this.#viewer, this.words);
  }

  /** The hint's steps that are still to be made: none once the player has gone another way. */
  get #arrows(): readonly Step[] {
    if (this.#hint?.state !== this.game.position.code + this.game.historyLength) return [];
    const left = [...this.#hint.play.steps];
    for (const { origin, target } of this.game.steps) {
      const index = left.findIndex((step) => step.origin === origin && step.target === target);
      if (index < 0) return [];
      left.splice(index, 1);
    }
    return left;
  }

  #followWithFocus(): void {
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    if (!this.#input.usesKeys || !activeElement) return;
    const { origins } = this.#input.choices;
    const point = this.#field.points.pointOf(activeElement);
    if (origins[0] === undefined) this.#panel.main.focus({ preventScroll: true });
    else if (point === null || !origins.includes(point)) this.#field.points.focus(origins[0]);
  }
}
