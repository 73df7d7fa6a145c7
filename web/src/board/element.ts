import { Bot } from "../bot/bot.js";
import * as check from "../check.js";
import { NardError } from "../error.js";
import { Game } from "../game.js";
import { Match } from "../match.js";
import { Play } from "../play.js";
import type { Client, Notice } from "../client.js";
import { STYLE } from "../wasm/style.js";
import { Words } from "../words.js";
import type { BoardEvents } from "./events.js";
import { ATTRIBUTES, GAME_ATTRIBUTES, numberOf, readSettings } from "./settings.js";
import { LocalTable, OnlineTable, type Table } from "./tables.js";
import { View } from "./view.js";

/** Lets a server that renders pages import this file. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

let sheet: CSSStyleSheet | undefined;

/** `<nard-board>`: a whole playable game. */
export class NardBoard extends Base {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #view = new View(new LocalTable(new Game("long-nardy"), null), readSettings(document.createElement("div")), {
    tell: (name, detail) => this.#tell(name, detail),
    newGame: () => this.#tell("new-game", null) && this.#guarded(() => this.newGame()),
  });
  /** Attributes are read together after the script that sets them, so that their order does not matter. */
  readonly #changed = new Set(["rules", "lang"]);
  /** What a new game is like where no attribute says: like the game or the match that was last set. */
  #usual = { rules: "long-nardy", length: 0 };
  #wordsWanted = 0;
  #ticker?: ReturnType<typeof setInterval>;

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#view.element);
  }

  /** @internal */
  connectedCallback(): void {
    // A property that was set before this class had loaded hides its own setter.
    for (const name of ["game", "match", "client", "words"].filter((own) => Object.hasOwn(this, own))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#ticker = setInterval(() => this.client?.terms?.clock && this.#view.drawPlayers(), 500);
    this.attributeChangedCallback("white");
  }

  /** @internal */
  disconnectedCallback(): void {
    clearInterval(this.#ticker);
    this.#view.flow.stop();
  }

  /** @internal */
  attributeChangedCallback(name: string, before?: string | null, now?: string | null): void {
    if (before !== undefined && before === now) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#readAttributes());
  }

  /** The game on the board. After you change it yourself, call `refresh`. */
  get game(): Game {
    this.#readAttributes();
    return this.#view.game;
  }

  set game(game: Game) {
    this.#sitAt(new LocalTable(check.instance("the game", game, Game, "Game"), null));
    this.#usual = { rules: String(game.rules), length: 0 };
  }

  /** The score and the finished games, or `null` if a single `game` was set. Set it to play on from a save. */
  get match(): Match | null {
    this.#readAttributes();
    return this.#view.flow.table.match;
  }

  set match(match: Match) {
    this.#sitAt(LocalTable.of(check.instance("the match", match, Match, "Match")));
    this.#usual = { rules: match.rotation, length: match.score.length };
  }

  /** Set it to play at a host's table. Give the host's texts to `receive`, and send it those of `nard-send`. */
  get client(): Client | null {
    const { table } = this.#view.flow;
    return table instanceof OnlineTable ? table.mover : null;
  }

  set client(client: Client) {
    // Its class is not imported, since most boards never need that download.
    if (typeof client?.outgoing !== "function") check.refuse("the client", "a Client", client);
    const game = client.game ?? new Game("long-nardy");
    this.#sitAt(new OnlineTable(client, game, (text) => this.#tell("send", { text })));
  }

  /** What the board says. Set it for a language or a wording of your own. */
  get words(): Words {
    return this.#view.words;
  }

  set words(words: Words) {
    this.#view.words = check.instance("the words", words, Words, "Words");
    this.#wordsWanted++;
    this.#changed.delete("lang");
    this.#view.draw();
  }

  /** Whether nothing more will happen until a person acts. */
  get isSettled(): boolean {
    return this.#changed.size === 0 && !this.#view.flow.isBusy;
  }

  /** Begins again, by the attributes `rules`, `length` and `seed`, or else like the `game` or `match` that was set. */
  newGame(): void {
    const seed = numberOf(this, "seed");
    const { rules, length } = this.#usual;
    const match = new Match(this.getAttribute("rules") ?? rules, numberOf(this, "length") ?? length, { seed });
    this.#view.flow.seed = seed;
    this.#sitAt(LocalTable.of(match));
  }

  /** The match with its game in progress, for `Match.load`, or the single game, for `Game.load`. */
  save(): string {
    const { game, match } = this;
    return this.client?.save() ?? match?.save(game.outcome ? null : game) ?? game.save();
  }

  /** Shows the game as it is now, and plays on. */
  refresh(): void {
    if (this.isConnected) this.#view.flow.resume();
  }

  /** Does an action such as `double` or `forfeit` for the person at the board, or shows why it is refused. */
  act(action: string): void {
    const { flow, game } = this.#view;
    const text = check.text("the action", action);
    this.#view.attempt(() => flow.table.act(flow.person ?? game.toAct ?? "white", text));
  }

  /** Goes back to the last roll that a person at this board played. */
  takeBack(): void {
    this.#view.attempt(() => this.#view.flow.takeBack());
  }

  /** Shows the bot's advice to the person who is to act. */
  async hint(): Promise<void> {
    const view = this.#view;
    const { game, words } = view;
    if (!view.actor || !["move", "roll", "double-offered"].includes(game.phase)) return;
    const [bot, state] = [new Bot("expert"), game.stateHash()];
    const show = (advice: string, chance: number, play: Play | null): void => {
      if (view.game.stateHash() !== state) return;
      view.showPlay(play);
      view.showNotice(`${advice} · ${words.text("board-chance", { percent: Math.round(100 * chance) })}`, false);
    };
    try {
      if (game.phase === "move") {
        while (view.game.steps.length > 0) view.undo();
        const [best] = await bot.hint(game);
        if (best) show(`\u2066${best.play.toString()}\u2069`, best.win, best.play);
      } else if (game.phase === "double-offered") {
        const { shouldTake, chances } = await bot.cubeAdvice(game);
        show(words.text(shouldTake ? "action-take" : "action-drop"), chances.lose, null);
      } else if (game.canDouble) {
        const { shouldDouble, chances } = await bot.cubeAdvice(game);
        show(words.text(shouldDouble ? "action-double" : "board-no-double"), chances.win, null);
      } else show(words.text("action-roll"), (await bot.evaluate(game.position)).win, null);
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      view.report(error, words.text("web-bot-failed"));
    }
  }

  /** Draws arrows for a play of the dice in hand. `null` takes them away. */
  showPlay(play: Play | null): void {
    this.#view.showPlay(play === null ? null : check.instance("the play", play, Play, "Play"));
  }

  /** Writes a line beside the board, until the game next changes. `null` takes it away. */
  showNotice(text: string | null): void {
    this.#view.showNotice(text === null ? null : check.text("the notice", text), false);
  }

  /** Takes a text from the host of the board's `client`. */
  receive(text: string): void {
    const { table } = this.#view.flow;
    if (!(table instanceof OnlineTable)) throw new NardError("wrong-phase", "phase", "set the board's client first");
    let notices: Notice[];
    try {
      notices = table.mover.receive(text, performance.now());
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      return this.#view.report(error, this.words.refusal(error));
    }
    if (notices.some(({ type }) => type === "ended")) table.keepEndedGame();
    const before = table.game.stateHash() + table.game.steps.length;
    table.update();
    if (notices.some(({ type }) => type === "synced")) this.#view.catchUp();
    // The echo of a step must not cut short the play that is being made for this person.
    if (!this.#view.flow.isBusy || before !== table.game.stateHash() + table.game.steps.length) this.refresh();
    for (const notice of notices) {
      if (notice.type === "stepped") this.#view.stepped(notice.side, notice.step);
      else if (notice.type === "refused") this.#view.refused(notice.error);
      else if (notice.type === "warning") this.#view.report(notice.error, this.words.refusal(notice.error));
    }
  }

  #sitAt(table: Table): void {
    for (const name of GAME_ATTRIBUTES) this.#changed.delete(name);
    this.#view.flow.stop();
    this.#view.flow.table = table;
    this.#view.catchUp();
    this.attributeChangedCallback("white");
  }

  #readAttributes(): void {
    if (this.#changed.size === 0 || !this.isConnected) return;
    const changed = new Set(this.#changed);
    const isNewGame = GAME_ATTRIBUTES.some((name) => changed.has(name));
    const faults = [
      this.#fault(() => (this.#view.flow.settings = readSettings(this))),
      this.#fault(() => isNewGame && this.newGame()),
    ];
    this.#changed.clear();
    if (changed.has("lang")) void this.#loadWords();
    this.refresh();
    for (const fault of faults) if (fault) this.#view.report(fault);
  }

  async #loadWords(): Promise<void> {
    const wanted = ++this.#wordsWanted;
    try {
      const words = await Words.load(this.closest("[lang]")?.getAttribute("lang") ?? navigator.language);
      if (wanted === this.#wordsWanted) this.words = words;
    } catch (error) {
      this.#view.report(error as NardError);
    }
  }

  #fault(deed: () => unknown): NardError | null {
    try {
      deed();
      return null;
    } catch (error) {
      if (error instanceof NardError) return error;
      throw error;
    }
  }

  #guarded(deed: () => unknown): void {
    const fault = this.#fault(deed);
    if (fault) this.#view.report(fault);
  }

  #tell<Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]): boolean {
    const cancelable = name === "new-game";
    return this.dispatchEvent(new CustomEvent(`nard-${name}`, { detail, cancelable, bubbles: true, composed: true }));
  }
}
