// Steps through a match. `_moves.py` writes the data, and the match is unpacked only when it comes into view.

/**
 * A play or a cube action: its label, its steps, and in thousandths its equity, wins, gammons won and gammons lost.
 * @typedef {[string, number[], ...number[]]} Choice
 */
/**
 * @typedef {object} Move
 * @property {number} turn
 * @property {number} side 0 for White and 1 for Black.
 * @property {string} kind
 * @property {string} position
 * @property {string} dice
 * @property {number} cube Its value, or 0 where there is none.
 * @property {number | null} owner
 * @property {string} xgid Empty in a game that has none.
 * @property {string} grade
 * @property {number} loss In thousandths.
 * @property {number} made Which of the choices the player made.
 * @property {Choice[]} choices
 */
/** @typedef {{title: string, men: number, cells: number[][], chances: number[][], moves: Move[]}} Game */
/** @typedef {{names: string[], games: Game[]}} Match */

const GRAPH_WIDTH = 600,
  GRAPH_HEIGHT = 90;

/**
 * An HTML element. Text is only ever added as text.
 * @param {string} name
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), className ? { className } : {});
  made.append(...children);
  return made;
}

/** @param {number} thousandths */
function signed(thousandths) {
  return (thousandths < 0 ? "−" : "+") + (Math.abs(thousandths) / 1000).toFixed(3);
}

/** @param {Move} move */
function occasion(move) {
  return move.dice ? [...move.dice].join("-") : "cube";
}

/**
 * @param {string} packed JSON, gzipped and then in Base64.
 * @returns {Promise<Match>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

class Viewer {
  gameIndex = 0;
  moveIndex = 0;
  viewer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Match} match
   */
  constructor(root, match) {
    this.root = root;
    this.match = match;
    root.replaceChildren(
      /** @type {HTMLTemplateElement} */ (document.querySelector("template")).content.cloneNode(true),
    );
    this.games = /** @type {HTMLSelectElement} */ (this.part("games"));
    this.games.append(...match.games.map((game) => new Option(game.title)));
    this.games.onchange = () => this.show(this.games.selectedIndex, 0);
    this.part("back").onclick = () => this.step(-1, false);
    this.part("next").onclick = () => this.step(1, false);
    this.part("back-error").onclick = () => this.step(-1, true);
    this.part("next-error").onclick = () => this.step(1, true);
    this.part("turn-board").onclick = () => {
      this.viewer = 1 - this.viewer;
      this.show(this.gameIndex, this.moveIndex);
    };
    this.part("copy").onclick = () => this.copy();
    this.listMoves();
    this.show(0, 0);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.root.querySelector(`.${name}`));
  }

  get game() {
    return this.match.games[this.gameIndex];
  }

  /**
   * The next move or error in a direction, in this game or another.
   * @param {number} direction
   * @param {boolean} isError
   */
  neighbour(direction, isError) {
    const games = this.match.games;
    for (let game = this.gameIndex; games[game]; game += direction) {
      const moves = games[game].moves,
        edge = direction > 0 ? 0 : moves.length - 1;
      for (let move = game === this.gameIndex ? this.moveIndex + direction : edge; moves[move]; move += direction) {
        if (!isError || moves[move].grade) return { game, move };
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
    if (found) this.show(found.game, found.move);
  }

  /**
   * @param {number} gameIndex
   * @param {number} moveIndex
   */
  show(gameIndex, moveIndex) {
    const isNewGame = gameIndex !== this.gameIndex;
    [this.gameIndex, this.moveIndex, this.games.selectedIndex] = [gameIndex, moveIndex, gameIndex];
    if (isNewGame) this.listMoves();
    for (const [name, direction] of Object.entries({ back: -1, next: 1 })) {
      this.part(name).toggleAttribute("disabled", !this.neighbour(direction, false));
      this.part(`${name}-error`).toggleAttribute("disabled", !this.neighbour(direction, true));
    }
    const move = this.game.moves[moveIndex];
    this.root.classList.toggle("empty", !move);
    if (!move) return;
    const verdict = move.grade ? [element("span", `grade ${move.grade}`, `${move.grade} ${signed(-move.loss)}`)] : [];
    const name = element("bdi", "", this.match.names[move.side]),
      detail = `turn ${move.turn} · ${occasion(move)}`;
    this.part("mover").replaceChildren(
      element("i", `man ${COLOURS[move.side]}`),
      name,
      element("small", "", detail),
      ...verdict,
    );
    this.part("identifier").textContent = move.xgid || move.position;
    this.part("copy").textContent = "Copy";
    this.listChoices(move);
    this.choose(move, move.made);
    this.drawGraph(move);
    const list = this.part("moves"),
      row = /** @type {HTMLElement} */ (list.children[moveIndex]);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    row.setAttribute("aria-current", "step");
    list.scrollTop = row.offsetTop - list.clientHeight / 2;
  }

  listMoves() {
    const rows = this.game.moves.map((move, index) => {
      const cells = [element("small", "", String(move.turn)), element("i", `man ${COLOURS[move.side]}`)];
      cells.push(element("span", "", `${occasion(move)}: ${move.choices[move.made][0].split(",")[0]}`));
      if (move.grade) cells.push(element("b", `loss ${move.grade}`, signed(-move.loss)));
      return Object.assign(element("button", "", ...cells), {
        tabIndex: -1,
        onclick: () => this.show(this.gameIndex, index),
      });
    });
    this.part("moves").replaceChildren(...rows);
  }

  /** @param {Move} move */
  listChoices(move) {
    const rows = move.choices.map(([label, , equity, ...chances], index) => {
      const mark = index === move.made ? [element("span", "played", equity === undefined ? "forced" : "played")] : [];
      const figures = [
        equity === undefined ? "" : signed(equity),
        ...[0, 1, 2].map((at) => (at in chances ? (chances[at] / 10).toFixed(1) : "")),
      ];
      const cells = [
        element("td", "", element("button", "", label), ...mark),
        ...figures.map((text) => element("td", "", text)),
      ];
      return Object.assign(element("tr", "", ...cells), { onclick: () => this.choose(move, index) });
    });
    this.part("choices").replaceChildren(...rows);
  }

  /**
   * @param {Move} move
   * @param {number} index The choice to draw on the board.
   */
  choose(move, index) {
    [...this.part("choices").children].forEach((row, at) => row.classList.toggle("chosen", at === index));
    const board = new Board(this.game, move, this.viewer);
    this.part("picture").replaceChildren(board.draw(move.choices[index][1]));
    const pips = board.men.map(({ counts }) => counts.reduce((sum, count, point) => sum + count * point, 0));
    this.part("pips").textContent = `Pips: White ${pips[0]}, Black ${pips[1]}`;
  }

  /**
   * White's chances rise from the bottom and Black's hang from the top. Any gap is the chance of a draw.
   * @param {Move} shown
   */
  drawGraph(shown) {
    const { chances, moves } = this.game,
      last = Math.max(chances.length - 1, 1);
    /** @type {(turn: number) => number} */
    const x = (turn) => (GRAPH_WIDTH * turn) / last;
    /** @type {(chance: number) => number} */
    const y = (chance) => GRAPH_HEIGHT * (1 - chance / 1000);
    /** @type {(move: Move) => number} */
    const turnOf = (move) => Math.min(move.dice ? move.turn : move.turn - 1, chances.length - 1);
    const areas = COLOURS.map((colour, side) => {
      const line = chances.map((wins, turn) => `${x(turn)},${y(side ? 1000 - wins[1] : wins[0])}`),
        edge = y(1000 * side);
      return shape("polygon", { class: colour, points: `0,${edge} ${line.join(" ")} ${GRAPH_WIDTH},${edge}` });
    });
    const dots = moves
      .filter((move) => move.grade)
      .map((move) =>
        shape("circle", { class: move.grade, cx: x(turnOf(move)), cy: y(chances[turnOf(move)][0]), r: 5 }),
      );
    const graph = shape(
      "svg",
      { viewBox: `0 0 ${GRAPH_WIDTH} ${GRAPH_HEIGHT}`, role: "img", "aria-label": "Chances of winning, turn by turn" },
      ...areas,
      shape("path", { class: "even", d: `M0 ${y(500)}H${GRAPH_WIDTH}` }),
      shape("path", { class: "cursor", d: `M${x(turnOf(shown))} 0V${GRAPH_HEIGHT}` }),
      ...dots,
    );
    graph.onclick = (event) => {
      const { left, width } = graph.getBoundingClientRect(),
        turn = (last * (event.clientX - left)) / width;
      const distances = moves.map((move) => Math.abs(turnOf(move) - turn));
      this.show(this.gameIndex, distances.indexOf(Math.min(...distances)));
    };
    this.part("graph").replaceChildren(graph);
  }

  /** The text is selected first, so that it can be copied by hand where the clipboard is closed to pages. */
  async copy() {
    const identifier = this.part("identifier");
    getSelection()?.selectAllChildren(identifier);
    const copied = navigator.clipboard?.writeText(identifier.textContent ?? "").then(
      () => true,
      () => false,
    );
    this.part("copy").textContent = (await copied) ? "Copied" : "Selected";
  }
}

/** @type {Map<Element, Promise<Viewer>>} */
const viewers = new Map();
/** @type {Set<Element>} */
const inView = new Set();

/** @param {HTMLElement} root */
function viewerOf(root) {
  const viewer = viewers.get(root) ?? unpack(root.dataset.match ?? "").then((match) => new Viewer(root, match));
  viewers.set(root, viewer);
  return viewer;
}

/** Follows a link such as `#m1g2t14play`: match 1, game 2, turn 14, the play. */
async function follow() {
  const [, match, game, turn, kind] = /^#(m\d+)g(\d+)t(\d+)(\w+)$/.exec(location.hash) ?? [];
  const root = document.getElementById(`${match}-moves`);
  if (!root) return;
  const viewer = await viewerOf(root),
    moves = viewer.match.games[Number(game) - 1]?.moves ?? [];
  const index = moves.findIndex((move) => move.turn === Number(turn) && move.kind === kind);
  if (index >= 0) viewer.show(Number(game) - 1, index);
  root.scrollIntoView();
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting) inView.delete(target);
    else void viewerOf(/** @type {HTMLElement} */ (target)).then(() => inView.add(target));
  }
});
document.querySelectorAll(".viewer").forEach((root) => observer.observe(root));

addEventListener("keydown", async (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const root = document.activeElement?.closest(".viewer") ?? [...inView].pop();
  if (!direction || !root || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
  (await viewers.get(root))?.step(direction, event.shiftKey);
});
addEventListener("hashchange", follow);
// A second click on the same link changes no hash.
addEventListener(
  "click",
  ({ target }) => target instanceof HTMLAnchorElement && target.hash === location.hash && follow(),
);
void follow();
