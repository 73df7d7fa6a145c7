import * as check from "./check.js";
import { RawGame } from "./core.js";
import { DICE_OPTIONS, diceSource } from "./dice.js";
import { Play } from "./play.js";
import { Held, Pool } from "./pool.js";
import { Position } from "./position.js";
import { Rules, rulesText, type RulesLike } from "./rules.js";
import { Situation } from "./situation.js";
import { SIDES } from "./types.js";
import type { Cube, Dice, DiceOptions, Entry, GameEvent, Outcome, Phase, Route, Score, Side, Step } from "./types.js";

/** Where a game's dice come from, and where it starts. */
export interface GameOptions extends DiceOptions {
  /** A set-up to start from. There is then no opening throw: its side to move rolls. */
  position?: Position | string;
}

/** In the order of the core's codes. */
const PHASES = ["opening", "roll", "move", "double-offered", "resignation-offered", "over"] as const;
const OVER = PHASES.indexOf("over");

const pool = new Pool<RawGame>(
  1024,
  (raw) => raw.save(),
  (save) => RawGame.load(save),
);

function diceOf(digits: number): Dice {
  return [Math.floor(digits / 10), digits % 10];
}

function begin(rules: string, options: GameOptions): RawGame {
  const { position } = check.options(options, [...DICE_OPTIONS, "position"]);
  const setup = check.optional(position, (given) => (given instanceof Position ? given : new Position(given, rules)));
  return RawGame.create(rules, setup?.code, diceSource(options));
}

/** A game with its dice, cube and history. A refused call throws a `NardError`, and leaves the game as it was. */
export class Game {
  readonly #held: Held<RawGame>;
  #rules?: Rules;

  /** A game for money, before its opening throw. */
  constructor(rules: RulesLike, options?: GameOptions);
  /** @internal */
  constructor(raw: RawGame);
  constructor(rules: RulesLike | RawGame, options: GameOptions = {}) {
    this.#held = new Held(pool, rules instanceof RawGame ? rules : begin(rulesText(rules), options));
  }

  /** Opens a save from any language. One that was cut off or altered is refused. */
  static load(save: string): Game {
    return new Game(RawGame.load(check.text("the save", save)));
  }

  /** @internal */
  get raw(): RawGame {
    return this.#held.raw;
  }

  /** @internal Takes the state of another game, as when a board has played on. */
  become(other: Game): void {
    this.#held.raw = other.raw.copy();
  }

  /** The rules in force. */
  get rules(): Rules {
    return (this.#rules ??= new Rules(this.raw.rules()));
  }

  /** The position that the game was set up from, if it was. */
  get setup(): Position | null {
    const code = this.raw.setup() as string | null;
    return code === null ? null : Position.fromCode(code);
  }

  /** The position as the turn began. */
  get position(): Position {
    return Position.fromCode(this.raw.position() as string);
  }

  /** The men as they stand now, after any steps of this turn. */
  get board(): Position {
    return Position.fromCode(this.raw.board() as string);
  }

  /** What the game is waiting for. */
  get phase(): Phase {
    return PHASES[this.raw.phase()] as Phase;
  }

  /** The side that must act: White for the opening throw, and nobody once the game is over. */
  get toAct(): Side | null {
    return SIDES[this.raw.to_act() ?? -1] ?? null;
  }

  /** The dice being played, if any. */
  get dice(): Dice | null {
    return check.optional(this.raw.dice(), diceOf) ?? null;
  }

  /** The dice not yet used in this turn, higher first. */
  get diceLeft(): number[] {
    return [...this.raw.dice_left()];
  }

  /** The steps made so far in this turn. */
  get steps(): Step[] {
    return this.raw.steps() as Step[];
  }

  /** The value and the owner of the doubling cube. */
  get cube(): Cube {
    return this.raw.cube() as Cube;
  }

  /** The score of the match as this game began. */
  get score(): Score {
    return this.raw.score() as Score;
  }

  /** The result, with the cube counted in, once the game is over. */
  get outcome(): Outcome | null {
    return this.raw.phase() === OVER ? (this.raw.outcome() as Outcome) : null;
  }

  /** The points offered, while a resignation waits for its answer. */
  get resignation(): number | null {
    return this.raw.resignation() ?? null;
  }

  /** Whether the side to act may offer a double. */
  get canDouble(): boolean {
    return this.raw.can_double();
  }

  /** Whether the side that was doubled may answer with `beaver`. */
  get canBeaver(): boolean {
    return this.raw.can_beaver();
  }

  /** Whether the steps made are a whole play, or the only play is a pass. */
  get canEndTurn(): boolean {
    return this.raw.can_end_turn();
  }

  /** Whether any win at the cube's value already wins the match for the side on roll. */
  get isCubeDead(): boolean {
    return this.raw.is_cube_dead();
  }

  /** Makes the opening throw, White's die first. The game's own dice are thrown again after each tie. */
  throwOpening(dice?: Dice): Dice {
    if (dice === undefined) return diceOf(this.raw.throw_opening());
    this.raw.throw_opening_with(...check.dice(dice));
    return dice;
  }

  /** Rolls the dice given, or else the game's own, which first make the opening throw if it is due. */
  roll(dice?: Dice): Dice {
    if (dice === undefined) return diceOf(this.raw.roll());
    this.raw.roll_with(...check.dice(dice));
    return dice;
  }

  /** Every legal play of the dice, from the start of the turn. There is always one, if only a pass. */
  legalPlays(): [Play, ...Play[]] {
    return Play.all(this.raw.legal_plays()) as [Play, ...Play[]];
  }

  /** Makes a whole play, or the one that a text such as `24/18 13/8` means, and ends the turn. */
  play(play: Play | string): Play {
    if (typeof play === "string") return Play.from(this.raw.play_text(play));
    check.instance("the play", play, Play, "Play or its text").makeIn(this.raw);
    return play;
  }

  /** Every step that can be made next in this turn. */
  legalSteps(): Step[] {
    return this.raw.legal_steps() as Step[];
  }

  /** Everywhere that the man on `origin` can go now, fewest steps first. */
  routes(origin: number): Route[] {
    return this.raw.routes(check.integer("the origin", origin)) as Route[];
  }

  /** Moves the man on `origin` by `die`. A step never ends the turn. */
  step(origin: number, die: number): Step {
    return this.raw.step(check.integer("the origin", origin), check.integer("the die", die)) as Step;
  }

  /** Takes the man on `origin` to `target` with one die or several, as a drag does. */
  moveMan(origin: number, target: number): Route {
    return this.raw.move_man(check.integer("the origin", origin), check.integer("the target", target)) as Route;
  }

  /** What one tap on a man or on a target most plausibly means. Make its steps to play it. */
  tapRoute(point: number): Route {
    return this.raw.tap_route(check.integer("the point", point)) as Route;
  }

  /** The steps that every legal play shares. */
  forcedSteps(): Step[] {
    return this.raw.forced_steps() as Step[];
  }

  /** Whether there is only one way to finish the turn. */
  get isForced(): boolean {
    return this.raw.is_forced();
  }

  /** Good steps to finish the turn in a race, and otherwise none. */
  raceSteps(): Step[] {
    return this.raw.race_steps() as Step[];
  }

  /** Takes back the last step of this turn. */
  undo(): Step {
    return this.raw.undo() as Step;
  }

  /** Ends the turn, and returns the play that its steps make. It throws unless `canEndTurn`. */
  endTurn(): Play {
    return Play.from(this.raw.end_turn());
  }

  /** Offers a double for the side on roll. The other side must `take`, `drop` or `beaver`. */
  offerDouble(): void {
    this.raw.offer_double();
  }

  /** Accepts the double, and takes ownership of the cube. */
  take(): void {
    this.raw.take();
  }

  /** Refuses the double, which loses the game at the cube's value before the double. */
  drop(): void {
    this.raw.drop_double();
  }

  /** Takes the double and redoubles at once, keeping the cube. */
  beaver(): void {
    this.raw.beaver();
  }

  /** Offers to resign for `points` times the cube. `side` may be either, and by default is the side to act. */
  resign(points: number, side?: Side): void {
    this.raw.resign(check.side(side ?? this.toAct ?? "white"), check.integer("the points", points));
  }

  /** Accepts the resignation on offer, which ends the game. */
  accept(): void {
    this.raw.accept();
  }

  /** Refuses the resignation on offer, so that play goes on. */
  decline(): void {
    this.raw.decline();
  }

  /** Gives up the game for `side`, whoever is to act, for the most that the position can still lose. */
  forfeit(side: Side): void {
    this.raw.forfeit(check.side(side));
  }

  /** Leaves the game for `side`, for the most that its position could still lose, or the whole match. */
  abandon(side: Side): void {
    this.raw.abandon(check.side(side));
  }

  /** Ends the game because `side` has run out of time. It costs what `abandon` does. */
  timeOut(side: Side): void {
    this.raw.time_out(check.side(side));
  }

  /** Does an action such as `roll` or `play 24/13` for `side`, if that side may, and says what happened. */
  apply(side: Side, action: string): GameEvent[] {
    return this.raw.apply(check.side(side), check.text("the action", action)) as GameEvent[];
  }

  /** Every action so far. A turn by steps is entered when it ends. */
  get history(): Entry[] {
    return this.historySince(0);
  }

  /** The number of entries in the history. */
  get historyLength(): number {
    return this.raw.history_length();
  }

  /** The entries of the history after the first `count`. */
  historySince(count: number): Entry[] {
    return this.raw.history_since(check.count("the count", count)) as Entry[];
  }

  /** A copy of the game as it was after its first `count` actions. The same dice follow. */
  replay(count: number): Game {
    return new Game(this.raw.replay(check.count("the count", count)));
  }

  /** Takes back the last play and everything after it. Its side has the same dice to play. */
  takeBack(): void {
    this.raw.take_back();
  }

  /** A copy that rolls the same dice as this game will. */
  clone(): Game {
    return new Game(this.raw.copy());
  }

  /** A copy with other dice to come, so that playing it on tells nothing of this game's. */
  branch(options: DiceOptions = {}): Game {
    return new Game(this.raw.branch(diceSource(check.options(options, DICE_OPTIONS))));
  }

  /** The whole game as JSON, in mid-turn too. It holds the secret of the dice, so send others the save of a `view`. */
  save(): string {
    return this.raw.save();
  }

  /** A copy that is safe to send to a client, as it tells no future throw. */
  view(): Game {
    return new Game(this.raw.view());
  }

  /** 16 hexadecimal digits for the state that both players can see, equal in every language. */
  stateHash(): string {
    return this.raw.state_hash();
  }

  /** What binds a host to its dice, in hexadecimal. */
  get commitment(): string | null {
    return this.raw.commitment() ?? null;
  }

  /** The secret of the dice, to be revealed once the game is over. A view has none. */
  get secret(): string | null {
    return this.raw.secret() ?? null;
  }

  /** The bytes that `side` gave to `addEntropy`. */
  entropy(side: Side): Uint8Array {
    return this.raw.entropy(check.side(side));
  }

  /** Mixes bytes of `side`'s choosing into every throw, so that a host cannot pick its secret to suit. */
  addEntropy(side: Side, entropy: Uint8Array | string): void {
    this.raw.add_entropy(check.side(side), check.bytes("the entropy", entropy));
  }

  /** Checks that a revealed secret is the one committed to, and that it gives every throw. */
  verifyDice(secret: string): void {
    this.raw.verify_dice(check.text("the secret", secret));
  }

  /** Checks that this is the game `earlier`, as it was or played on. */
  verifyFollows(earlier: Game): void {
    const copy = check.instance("the earlier game", earlier, Game, "Game").raw.copy();
    this.raw.verify_follows(copy);
  }

  /** The game as it stands, with the position as the turn began. */
  get situation(): Situation {
    return Situation.from(this.raw.situation());
  }

  /** A picture of the game, as an SVG document. */
  svg(): string {
    return this.raw.svg();
  }
}

/** @internal A copy for a call that takes a game or none, and frees it. */
export function gameInProgress(game: Game | null | undefined): RawGame | undefined {
  return check.optional(game, (given) => check.instance("the game in progress", given, Game, "Game").raw.copy());
}
