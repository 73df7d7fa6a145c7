// Shows a judged match: each player's rating and worst decisions, and every move beside the bot's choices.
// The HTML report and the site both use it. `review.rs` of the bot writes its data, and `review.ftl` has its words.

import { Board, COLOURS, shape } from "./board.js";

/**
 * A play or a cube action: its label, its steps, and in thousandths its equity, wins, gammons won and gammons lost.
 * @typedef {[string, number[], ...number[]]} Choice
 */
/**
 * @typedef {object} Move
 * @property {number} turn
 * @property {number} side 0 for White and 1 for Black.
 * @property {"play" | "double" | "take" | "roll" | "illegal"} kind
 * @property {string} position
 * @property {string} identifier
 * @property {string} dice
 * @property {number} cube Its value, or 0 where there is none.
 * @property {number | null} owner
 * @property {Choice[]} choices
 * @property {number} best The index of the bot's choice.
 * @property {number} [made] The index of the player's, if he made one.
 * @property {string} [grade] Only a mistake has this and the next two.
 * @property {number} [loss] In thousandths.
 * @property {string} [about] The kind of position.
 */
/** @typedef {{preset: string, score: number[], men: number, cells: number[][], chances: number[][], moves: Move[]}} Game */
/** @typedef {Record<"rating" | "plays" | "cube" | "luck" | "decisions", number | null>} Figures In thousandths. */
/** @typedef {{outcome: {winner: string | null, points: number} | null, isBrokenOff: boolean}} Result */
/** @typedef {{names: string[], players: Figures[], results: Result[], games: Game[]}} Match A lone position has no players. */
/** @typedef {{game: number, move: number}} Place */
/** @typedef {(key: string, facts?: Record<string, string | number>) => string} Say */
/**
 * @typedef {object} Options
 * @property {Say} say
 * @property {number} [side] The player to begin with.
 * @property {Place} [place] The move to begin with. By default it is that player's worst.
 * @property {(play: string) => string} [playText] A play in the reader's language.
 * @property {(side: number, place: Place) => void} [onShow]
 * @property {(move: Move) => Node[]} [tools] More buttons for a move.
 * @property {() => Node[]} [listTools] More buttons for a list of mistakes.
 */

const GRAPH_WIDTH = 600,
  GRAPH_HEIGHT = 90,
  WORST_SHOWN = 5;

/**
 * An HTML element. Text is only ever added as text.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), className ? { className } : {});
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {(Node | string)[]} children
 */
export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

/** @param {number} thousandths */
export function signed(thousandths) {
  return (thousandths < 0 ? "−" : "+") + (Math.abs(thousandths) / 1000).toFixed(3);
}

/** @param {number} side */
function man(side) {
  return element("i", `man ${COLOURS[side]}`);
}

/** Plays and figures run from left to right in every language. */
function figure(/** @type {string} */ text, className = "") {
  return Object.assign(element("span", className, text), { dir: "ltr" });
}

export class Viewer {
  place = { game: 0, move: 0 };

  /**
   * @param {HTMLElement} root
   * @param {Match} match
   * @param {Options} options
   */
  constructor(root, match, options) {
    this.root = root;
    this.match = match;
    this.options = options;
    this.side = options.side ?? 0;
    const say = (this.say = /** @type {Say} */ ((key, facts) => options.say(`review-${key}`, facts)));
    const games = element("select", "games", ...match.results.map((_, game) => new Option(this.title(game))));
    games.onchange = () => this.show({ game: games.selectedIndex, move: 0 });
    games.ariaLabel = say("games");
    const steps = Object.entries({ "back-error": -1, back: -1, next: 1, "next-error": 1 }).map(([name, direction]) =>
      button(name, () => this.step(direction, name.endsWith("error")), say(name)),
    );
    const headings = ["choice", "equity", "wins", "gammons"].map((key) => element("th", "", say(key)));
    const verdict = [
      Object.assign(element("h3", "mover"), { ariaLive: "polite" }),
      element("table", "figures", element("thead", "", element("tr", "", ...headings)), element("tbody", "choices")),
      element("div", "bar tools"),
      element(
        "div",
        "bar",
        figure("", "identifier"),
        button("copy", () => this.copy()),
      ),
      element("small", "pips"),
      Object.assign(element("div", "moves"), { role: "group", ariaLabel: say("moves") }),
    ];
    const board = element("div", "board-side", element("div", "picture"), element("div", "bar steps", ...steps));
    root.classList.toggle("lone", match.players.length === 0);
    root.replaceChildren(
      element("div", "pair players", ...match.players.map((figures, side) => this.playerCard(figures, side))),
      element("p", "help", say("rating-help")),
      ...this.caveats(),
      element("div", "worst"),
      element("div", "bar game-list", games),
      element("p", "nothing", say("no-moves")),
      element("div", "pair stage", board, element("div", "verdict", ...verdict)),
      element("figure", "", element("div", "graph"), element("figcaption", "")),
      element("p", "help keys", say("keys")),
    );
    this.choosePlayer(this.side, options.place);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.${name}`));
  }

  get game() {
    return this.match.games[this.place.game];
  }

  /** @param {number} game */
  title(game) {
    const { outcome } = this.match.results[game],
      name = this.match.names[COLOURS.indexOf(outcome?.winner ?? "")];
    const ending = outcome?.winner
      ? this.say("won", { name, points: outcome.points })
      : this.say(outcome ? "drawn" : "unfinished");
    return `${this.say("game", { game: game + 1, score: this.match.games[game].score.join("–") })} · ${ending}`;
  }

  caveats() {
    const games = this.match.results.flatMap(({ isBrokenOff }, game) => (isBrokenOff ? [game + 1] : []));
    return games.map((game) => element("p", "caveat", this.say("broken-off", { game })));
  }

  /**
   * @param {Figures} figures
   * @param {number} side
   */
  playerCard(figures, side) {
    const cells = /** @type {const} */ (["rating", "plays", "cube", "luck"]).map((key) => {
      const value = figures[key];
      const text = value === null ? "–" : key === "luck" ? signed(value).slice(0, -1) : (value / 1000).toFixed(1);
      return element("span", "", figure(text, "value"), element("small", "", this.say(key)));
    });
    const name = element("b", "name", man(side), element("bdi", "", this.match.names[side]));
    return button("player", () => this.choosePlayer(side), name, element("span", "ratings", ...cells));
  }

  /**
   * Seats a player at the bottom, lists his mistakes, and shows the worst of them unless `place` is given.
   * @param {number} side
   * @param {Place} [place]
   */
  choosePlayer(side, place) {
    this.side = side;
    this.root.querySelectorAll(".player").forEach((card, at) => (card.ariaPressed = String(at === side)));
    this.listWorst(WORST_SHOWN);
    this.show(place ?? this.mistakes()[0]?.place ?? this.place, true);
  }

  /** The chosen player's, worst first. */
  mistakes() {
    const all = this.match.games.flatMap(({ moves }, game) => moves.map((it, move) => ({ it, place: { game, move } })));
    return all
      .filter(({ it }) => it.grade && it.side === this.side)
      .sort((a, b) => (b.it.loss ?? 0) - (a.it.loss ?? 0));
  }

  /** @param {number} count */
  listWorst(count) {
    const mistakes = this.mistakes();
    const rows = mistakes.slice(0, count).map(({ it, place }) => {
      const where = `${this.say("place", { game: place.game + 1, turn: it.turn })} · ${this.say(`kind-${it.about}`)}`;
      const what = element("span", "what", this.madeText(it), element("small", "", where));
      return button("row", () => this.jump(place), what, this.grade(it));
    });
    const tools = element("div", "bar tools-of-list", ...(this.options.listTools?.() ?? []));
    if (mistakes.length > count) {
      const showAll = () => {
        this.listWorst(Infinity);
        /** @type {HTMLElement} */ (this.part("worst").querySelectorAll(".row")[count]).focus();
      };
      rows.push(button("row all", showAll, this.say("show-all", { count: mistakes.length })));
    }
    const none = element(
      "p",
      "",
      this.say(this.match.players[this.side]?.decisions ? "no-mistakes" : "nothing-judged"),
    );
    this.part("worst").replaceChildren(
      element("h3", "", this.say("worst")),
      ...(rows.length ? [tools, ...rows] : [none]),
    );
  }

  /** @param {Move} move */
  grade(move) {
    const cost = figure(signed(-(move.loss ?? 0)));
    return move.grade ? element("span", `grade ${move.grade}`, `${this.say(move.grade)} `, cost) : "";
  }

  /**
   * @param {Move} move
   * @param {string} label
   */
  label(move, label) {
    return move.kind === "play" ? figure(this.options.playText?.(label) ?? label) : this.say(label);
  }

  /** @param {Move} move */
  madeText(move) {
    const made = move.choices[move.made ?? move.best]?.[0] ?? "illegal-play";
    const label = this.label(move, made.startsWith("double") ? "double" : made);
    return element("span", "", ...(move.dice ? [figure([...move.dice].join("-"), "dice")] : []), label);
  }

  /**
   * The next move, or the chosen player's next mistake, in a direction, in this game or another.
   * @param {number} direction
   * @param {boolean} isError
   */
  neighbour(direction, isError) {
    const games = this.match.games;
    for (let game = this.place.game; games[game]; game += direction) {
      const moves = games[game].moves,
        edge = direction > 0 ? 0 : moves.length - 1;
      for (let move = game === this.place.game ? this.place.move + direction : edge; moves[move]; move += direction) {
        if (!isError || (moves[move].grade && moves[move].side === this.side)) return { game, move };
      }
    }
    return null;
  }

  /**
   * @param {number} direction
   * @param {boolean} isError
   */
  step(direction, isError) {
    const found = this.neighbour(direction, isError);
    if (found) this.show(found);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key],
      target = event.composedPath()[0];
    if (!direction || event.altKey || event.metaKey) return;
    if (target instanceof Element && target.matches("select, input, textarea")) return;
    this.step(getComputedStyle(this.root).direction === "rtl" ? -direction : direction, event.shiftKey);
  }

  /**
   * Shows a move, and brings the board and the keys to it.
   * @param {Place} place
   */
  jump(place) {
    this.show(place);
    this.part("stage").scrollIntoView();
    this.part("next-error").focus({ preventScroll: true });
  }

  /**
   * @param {Place} place
   * @param {boolean} [isAfresh] Whether the list of moves is made even if the game is the same.
   */
  show(place, isAfresh) {
    const isNewGame = isAfresh || place.game !== this.place.game;
    this.place = this.match.games[place.game] ? place : { game: 0, move: 0 };
    /** @type {HTMLSelectElement} */ (this.part("games")).selectedIndex = this.place.game;
    if (isNewGame) this.listMoves();
    for (const [name, direction] of Object.entries({ back: -1, next: 1 })) {
      // A button that is really disabled would drop the focus.
      this.part(name).ariaDisabled = String(!this.neighbour(direction, false));
      this.part(`${name}-error`).ariaDisabled = String(!this.neighbour(direction, true));
    }
    this.options.onShow?.(this.side, this.place);
    const move = this.game.moves[this.place.move];
    this.root.classList.toggle("empty", !move);
    if (!move) return;
    const name = element("bdi", "", this.match.names[move.side]),
      turn = element("small", "turn", this.say("turn", { turn: move.turn }));
    this.part("mover").replaceChildren(man(move.side), name, turn, this.grade(move));
    this.part("identifier").textContent = move.identifier;
    this.part("copy").textContent = this.say("copy");
    this.part("tools").replaceChildren(...(this.options.tools?.(move) ?? []));
    this.listChoices(move);
    this.choose(move, move.made ?? move.best);
    this.drawGraph(move);
    const list = this.part("moves"),
      row = /** @type {HTMLElement} */ (list.children[this.place.move]);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "step");
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }

  listMoves() {
    const rows = this.game.moves.map((it, move) => {
      const cells = [element("small", "turn", String(it.turn)), man(it.side), this.madeText(it), this.grade(it)];
      const show = () => this.show({ game: this.place.game, move });
      return Object.assign(button("row", show, ...cells), { tabIndex: -1 });
    });
    this.part("moves").replaceChildren(...rows);
  }

  /** @param {Move} move */
  listChoices(move) {
    const rows = move.choices.map(([label, , equity, ...chances], index) => {
      const isForced = equity === undefined,
        [wins, won, lost] = chances.map((chance) => (chance / 10).toFixed(1));
      const marks = [
        index === move.made && (isForced ? "forced" : "played"),
        index === move.best && !isForced && "best",
      ];
      const tags = marks.flatMap((mark) => (mark ? [element("span", `mark ${mark}`, this.say(mark))] : []));
      const figures = isForced ? [[], [], []] : [[signed(equity)], [wins], [won, " / ", lost]];
      const cells = [
        element("td", "", element("button", "", this.label(move, label)), ...tags),
        ...figures.map((parts) => element("td", "", ...parts.map((text) => figure(text)))),
      ];
      return Object.assign(element("tr", "", ...cells), { onclick: () => this.choose(move, index) });
    });
    const illegal = element("tr", "", Object.assign(element("td", "", this.say("illegal")), { colSpan: 4 }));
    this.part("choices").replaceChildren(...(move.kind === "illegal" ? [illegal] : rows));
  }

  /**
   * @param {Move} move
   * @param {number} index The choice to draw on the board.
   */
  choose(move, index) {
    [...this.part("choices").children].forEach((row, at) => row.classList.toggle("chosen", at === index));
    const board = new Board(this.game, move, this.side);
    this.part("picture").replaceChildren(board.draw(move.choices[index]?.[1] ?? []));
    const pips = board.men.map(({ counts }) => counts.reduce((sum, count, point) => sum + count * point, 0));
    this.part("pips").textContent = this.say("pips", { own: pips[move.side], other: pips[1 - move.side] });
  }

  /**
   * The chosen player's chances rise from the bottom, and the other's hang from the top. Any gap is the chance of a draw.
   * @param {Move} shown
   */
  drawGraph(shown) {
    const { chances, moves } = this.game,
      last = Math.max(chances.length - 1, 1);
    if (chances.length === 0) return;
    /** @type {(turn: number) => number} */
    const x = (turn) => (GRAPH_WIDTH * turn) / last;
    /** @type {(chance: number) => number} */
    const y = (chance) => GRAPH_HEIGHT * (1 - chance / 1000);
    /** @type {(move: Move) => number} */
    const turnOf = (move) => Math.min(move.dice ? move.turn : move.turn - 1, chances.length - 1);
    const areas = COLOURS.map((colour, side) => {
      const isOwn = side === this.side,
        edge = y(isOwn ? 0 : 1000);
      const line = chances.map((wins, turn) => `${x(turn)},${y(isOwn ? wins[side] : 1000 - wins[side])}`);
      return shape("polygon", { class: colour, points: `0,${edge} ${line.join(" ")} ${GRAPH_WIDTH},${edge}` });
    });
    const dots = moves
      .filter((it) => it.grade && it.side === this.side)
      .map((it) =>
        shape("circle", { class: `${it.grade}`, cx: x(turnOf(it)), cy: y(chances[turnOf(it)][it.side]), r: 6 }),
      );
    const caption = this.say("graph", { name: this.match.names[this.side] });
    const graph = shape(
      "svg",
      { viewBox: `0 0 ${GRAPH_WIDTH} ${GRAPH_HEIGHT}`, role: "img", "aria-label": caption },
      ...areas,
      shape("path", { class: "even", d: `M0 ${y(500)}H${GRAPH_WIDTH}` }),
      shape("path", { class: "cursor", d: `M${x(turnOf(shown))} 0V${GRAPH_HEIGHT}` }),
      ...dots,
    );
    graph.onclick = (event) => {
      const { left, width } = graph.getBoundingClientRect(),
        turn = (last * (event.clientX - left)) / width;
      const distances = moves.map((move) => Math.abs(turnOf(move) - turn));
      this.show({ game: this.place.game, move: distances.indexOf(Math.min(...distances)) });
    };
    const scale = element("div", "scale", ...["100%", "50%", "0%"].map((text) => figure(text)));
    this.part("graph").replaceChildren(scale, graph);
    this.root.querySelector("figcaption")?.replaceChildren(caption);
  }

  /** The text is selected first, so that it can be copied by hand where the clipboard is closed to pages. */
  async copy() {
    const identifier = this.part("identifier");
    getSelection()?.selectAllChildren(identifier);
    const copied = navigator.clipboard?.writeText(identifier.textContent ?? "").then(
      () => true,
      () => false,
    );
    this.part("copy").textContent = this.say((await copied) ? "copied" : "selected");
  }
}
