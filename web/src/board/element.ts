import type { Bot } from "../bot/bot.js";
import * as check from "../check.js";
import { Client } from "../client.js";
import { NardError } from "../error.js";
import { Game } from "../game.js";
import { Match } from "../match.js";
import { Play } from "../play.js";
import { Session } from "../session.js";
import { SIDES, type Side } from "../types.js";
import type { Command } from "../wasm/declarations.js";
import { STYLE } from "../wasm/style.js";
import { Words } from "../words.js";
import { ATTRIBUTES, GAME_ATTRIBUTES, isOn, numberOf, settingOf, SETTINGS } from "./attributes.js";
import type { BoardEvents } from "./events.js";
import { Mirror } from "./mirror.js";
import type { Sounds } from "./sounds.js";
import { Stage } from "./stage.js";

/** Lets a server that renders pages import this file. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

const MEMBERS = ["session", "game", "match", "client", "words", "bot", "sounds"];

let sheet: CSSStyleSheet | undefined;

/** `<nard-board>`: a whole playable game. */
export class NardBoard extends Base {
  /** The attributes that the board reacts to. */
  static readonly observedAttributes = ATTRIBUTES;

  readonly #stage = new Stage(new Mirror(new Session({ length: 0, settings: { new_game: true } })), (name, detail) =>
    this.#tell(name, detail),
  );
  /** Attributes are read together after the script that sets them, so that their order does not matter. */
  readonly #changed = new Set(["rules", "lang"]);
  /** What a new game is like where no attribute says: like the game or the match that was last set. */
  #usual = { rules: "long-nardy", length: 0 };
  #client: Client | null = null;
  #wordsWanted = 0;

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#stage.element);
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before this class had loaded hides its own setter.
    for (const name of MEMBERS.filter((own) => Object.hasOwn(this, own))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.attributeChangedCallback("tools");
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#stage.stop();
  }

  /** @internal */
  attributeChangedCallback(name: string, before?: string | null, now?: string | null): void {
    if (before !== undefined && before === now) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#readAttributes());
  }

  /** What the board draws, and sends its input to. The attributes that are present apply to one that you set. */
  get session(): Session {
    this.#readAttributes();
    return this.#stage.session;
  }

  set session(session: Session) {
    if (session === this.#stage.session) return;
    const { view, match } = check.instance("the session", session, Session, "Session");
    this.#sitAt(new Mirror(session));
    this.#usual = { rules: match?.rotation ?? view.rules, length: view.score.length };
  }

  /** The game on the board. After you change it yourself, call `refresh`. */
  get game(): Game {
    this.#readAttributes();
    return this.#stage.mirror.game;
  }

  set game(game: Game) {
    this.#sitAt(new Mirror(this.#resume(check.instance("the game", game, Game, "Game")), game));
    this.#usual = { rules: String(game.rules), length: 0 };
  }

  /** The score and the finished games, or `null` if a single `game` was set. Set it to play on from a save. */
  get match(): Match | null {
    this.#readAttributes();
    return this.#stage.mirror.match;
  }

  set match(match: Match) {
    this.#sitAt(new Mirror(this.#resume(check.instance("the match", match, Match, "Match")), match.current, match));
    this.#usual = { rules: match.rotation, length: match.score.length };
  }

  /** Set it to play at a host's table. Give the host's texts to `receive`, and send it those of `nard-send`. */
  get client(): Client | null {
    return this.#client ?? this.#stage.session.client;
  }

  set client(client: Client) {
    const session = Session.load(check.instance("the client", client, Client, "Client").save());
    this.#sitAt(new Mirror(session));
    this.#client = client;
    client.sitAt(session);
  }

  /** What the board says. Set it for a language or a wording of your own. */
  get words(): Words {
    return this.#stage.session.words;
  }

  set words(words: Words) {
    this.#stage.session.words = words;
    this.#wordsWanted++;
    this.#changed.delete("lang");
  }

  /** Plays for a side whose player is `bot`. */
  get bot(): Pick<Bot, "answer"> | undefined {
    return this.#stage.bot;
  }

  set bot(bot: Pick<Bot, "answer"> | undefined) {
    this.#stage.bot = bot;
    this.attributeChangedCallback("tools");
  }

  /** The addresses of sounds of your own, by the type of the session's event, such as `step`, `hit` or `roll`. */
  get sounds(): Sounds {
    return this.#stage.speaker.sounds;
  }

  set sounds(sounds: Sounds) {
    this.#stage.speaker.sounds = sounds;
  }

  /** Whether nothing more will happen until a person acts. */
  get isSettled(): boolean {
    return this.#changed.size === 0 && this.#stage.isSettled;
  }

  /** Begins again, by the attributes `rules`, `length` and `seed`, or else like the `game` or `match` that was set. */
  newGame(): void {
    const { view, settings } = this.#stage.session;
    const isOurs = !view.online && !view.replay;
    const [white, black] = view.players.map(({ level, kind }) => (isOurs ? (level ?? kind) : "person"));
    const rules = this.getAttribute("rules") ?? this.#usual.rules;
    const [length, seed] = [numberOf(this, "length") ?? this.#usual.length, numberOf(this, "seed")];
    this.#sitAt(new Mirror(new Session({ rules, length, seed, white, black, settings })));
  }

  /** The session's save. `Match.load` opens it too, or `Game.load` if a single `game` was set. */
  save(): string {
    this.#readAttributes();
    this.#guarded(() => this.#stage.mirror.push());
    return this.#stage.session.save();
  }

  /** Shows the game as it is now, and plays on. */
  refresh(): void {
    const { changedMatch } = this.#stage.mirror;
    if (changedMatch) this.match = changedMatch;
    else if (this.isConnected) this.#guarded(() => this.#stage.start());
  }

  /** Gives the session a command, or shows why it is refused. */
  send(command: string | Command): void {
    this.#readAttributes();
    this.#stage.attempt(command);
  }

  /** Presses one of the view's `buttons` or `tools`, such as `resign`, or shows why that is refused. */
  press(button: string): void {
    this.send({ type: "press", button: check.text("the button", button) });
  }

  /** Does an action such as `double` or `forfeit` for the person at the board, or shows why it is refused. */
  act(action: string): void {
    this.send({ type: "act", side: null, action: check.text("the action", action) });
  }

  /** Undoes the steps of this turn, or if there are none, goes back to the last roll that a person here played. */
  takeBack(): void {
    if (!this.session.view.buttons.includes("undo")) return this.press("take-back");
    while (this.session.view.buttons.includes("undo")) this.press("undo");
  }

  /** Shows the bot's advice to the person who is to act, if he has a choice. */
  async hint(): Promise<void> {
    if (this.session.view.tools.includes("hint")) this.press("hint");
    if (!this.isSettled && this.session.wanted.type === "advice")
      await new Promise((resolve) => this.addEventListener("nard-settled", resolve, { once: true }));
  }

  /** Draws arrows for a play of the dice in hand. `null` takes them away. */
  showPlay(play: Play | null): void {
    const text = play === null ? "" : String(check.instance("the play", play, Play, "Play"));
    this.session.send({ type: "show", play: text });
  }

  /** Writes a line beside the board, until the game next changes. `null` takes it away. */
  showNotice(text: string | null): void {
    this.session.send({ type: "say", text: text === null ? "" : check.text("the notice", text) });
  }

  /** Marks these points until the next action. They have the numbers that the board shows. */
  markPoints(points: readonly number[]): void {
    this.session.send({ type: "mark", points: [...points] });
  }

  /** Where a point is in the window, for an overlay of your own. It has `side`'s number, or else the one shown. */
  pointRect(point: number, side: Side = this.session.view.side): DOMRect {
    const places = SIDES.includes(side)
      ? this.session.layout.points[side]
      : check.refuse("a side", "white or black", side);
    const place = places[check.integer("the point", point)] ?? check.refuse("the point", "from 0 to 25", point);
    return this.#stage.field.rectOf(place.area);
  }

  /** Takes a text from the host of the board's `client`. */
  receive(text: string): void {
    if (!this.#stage.session.view.online) throw new NardError("wrong-phase", "phase", "set the board's client first");
    this.#stage.session.sendNow({ type: "host", message: check.text("the message", text) });
    this.#tell("change", null);
  }

  #resume(played: Game | Match): Session {
    return new Session({ save: played.save(), settings: { new_game: true } });
  }

  #sitAt(mirror: Mirror): void {
    for (const name of GAME_ATTRIBUTES) this.#changed.delete(name);
    this.#client?.sitAt(null);
    this.#client = null;
    this.#stage.sitAt(mirror);
    for (const name of Object.keys(SETTINGS)) if (this.hasAttribute(name)) this.#changed.add(name);
    this.attributeChangedCallback("tools");
  }

  #readAttributes(): void {
    if (this.#changed.size === 0 || !this.isConnected) return;
    const stage = this.#stage;
    const faults: NardError[] = [];
    const attempt = (name: string, deed: () => unknown): void => {
      try {
        deed();
      } catch (error) {
        if (!(error instanceof NardError)) throw error;
        const { reason, kind, message, facts } = error;
        const named = message.includes("the attribute") ? message : `the attribute ${name} is wrong: ${message}`;
        faults.push(new NardError(reason, kind, named, { facts }));
      }
    };
    const forGame = GAME_ATTRIBUTES.filter((name) => this.#changed.has(name));
    if (forGame.length > 0) attempt(forGame.join(" or "), () => this.newGame());
    const changed = [...this.#changed];
    this.#changed.clear();
    for (const name of changed.filter((known) => known in SETTINGS))
      attempt(name, () => stage.session.send({ type: "set", name, value: settingOf(this, name) }));
    attempt("sound", () => (stage.speaker.isOn = isOn(this, "sound")));
    attempt("animation-time", () => (stage.animationTime = numberOf(this, "animation-time") ?? 1));
    stage.tools = this.getAttribute("tools")?.match(/[\w-]+/g) ?? [];
    if (changed.includes("lang")) void this.#loadWords();
    this.refresh();
    for (const fault of faults) stage.report(fault);
  }

  async #loadWords(): Promise<void> {
    const wanted = ++this.#wordsWanted;
    try {
      const words = await Words.load(this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
      if (wanted === this.#wordsWanted) this.words = words;
    } catch (error) {
      this.#stage.report(error as NardError);
    }
  }

  #guarded(deed: () => unknown): void {
    try {
      deed();
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      this.#stage.report(error);
    }
  }

  #tell<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): void {
    const cancelable = name === "new-game";
    const event = new CustomEvent(`nard-${name}`, { detail, cancelable, bubbles: true, composed: true });
    if (this.dispatchEvent(event) && cancelable) this.#guarded(() => this.newGame());
  }
}
