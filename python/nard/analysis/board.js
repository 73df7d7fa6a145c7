// Draws a board when it is shown, since a picture of every move would make a page too large.
// It knows no rule: the viewer's data says where each point lies, and what each play's steps are.

const OFF = 0,
  BAR = 25,
  ROWS = 5;
const POINT = 44,
  RADIUS = 20,
  STACK_STEP = 41,
  BAR_WIDTH = 48,
  TRAY = 36,
  RIM = 8,
  TOP = 32,
  FIELD = 472;
const LEFT = 2 * RIM + TRAY,
  HALF = 6 * POINT;
const WIDTH = 2 * (LEFT + HALF) + BAR_WIDTH,
  HEIGHT = 2 * TOP + FIELD;
export const COLOURS = ["white", "black"];

/** @typedef {{counts: number[], pinned: Set<number>}} Men One side's men, by its own numbers for the points. */

/**
 * An SVG element. Text is only ever added as text.
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/**
 * Both sides of a position's text, such as `24:14,7:p/24:15/b`.
 * @param {string} position
 * @param {number} total The number of men that a side has.
 * @returns {Men[]}
 */
function readMen(position, total) {
  return position.split("/", 2).map((items) => {
    const men = { counts: Array(BAR + 1).fill(0), pinned: new Set() };
    for (const [, name, count] of items.matchAll(/(\w+):(\w+)/g)) {
      const point = name === "bar" ? BAR : Number(name);
      men.counts[point] = count === "p" ? 1 : Number(count);
      if (count === "p") men.pinned.add(point);
    }
    men.counts[OFF] = total - men.counts.reduce((sum, count) => sum + count);
    return men;
  });
}

export class Board {
  /**
   * @param {import("./viewer.js").Game} game
   * @param {import("./viewer.js").Move} move
   * @param {number} viewer The side that sits at the bottom.
   */
  constructor(game, move, viewer) {
    this.cells = game.cells;
    this.men = readMen(move.position, game.men);
    this.move = move;
    this.viewer = viewer;
  }

  /**
   * The centre of the man in `row`, counted from 0 at the rail, and the rail: 1 at the bottom and -1 at the top.
   * @param {number} side
   * @param {number} point
   * @param {number} row
   * @returns {{x: number, y: number, rail: number}}
   */
  place(side, point, row) {
    if (point === BAR) {
      const { rail } = this.place(side, 24, 0);
      return { x: WIDTH / 2, y: HEIGHT / 2 + rail * (2 + Math.min(row, 2)) * STACK_STEP, rail };
    }
    if (point === OFF) {
      const { x, rail } = this.place(side, 1, 0),
        fromEdge = RIM + TRAY / 2;
      return {
        x: x < WIDTH / 2 ? fromEdge : WIDTH - fromEdge,
        y: HEIGHT / 2 + rail * (FIELD / 2 - 8 - row * 12),
        rail,
      };
    }
    const seat = ((this.cells[side][point - 1] - 1 + 12 * this.viewer) % 24) + 1;
    const [column, rail] = seat > 12 ? [seat - 13, -1] : [12 - seat, 1];
    const x = LEFT + (column + 0.5) * POINT + (column >= 6 ? BAR_WIDTH : 0);
    return { x, y: HEIGHT / 2 + rail * (FIELD / 2 - RADIUS - 2 - Math.min(row, ROWS - 1) * STACK_STEP), rail };
  }

  /**
   * The first row that a side's men take on a point, and how many rows. A pinned man lies against the rail.
   * @param {number} side
   * @param {number} point
   */
  rows(side, point) {
    const own = this.men[side],
      enemy = this.men[1 - side],
      count = own.counts[point];
    if (point === OFF || point === BAR) return [0, point === OFF ? count : Math.min(count, 3)];
    const across = this.cells[1 - side].indexOf(this.cells[side][point - 1]) + 1,
      others = enemy.counts[across];
    const claim = Number(own.pinned.has(point)) - Number(enemy.pinned.has(across)) || count - others || 0.5 - side;
    if (claim > 0) return [0, Math.min(count, ROWS - Math.min(others, 2))];
    const first = Math.min(others, ROWS - Math.min(count, 2));
    return [first, Math.min(count, ROWS - first)];
  }

  /** The points bear the numbers of the side whose move is shown. */
  *frame() {
    yield shape("rect", { class: "frame", width: WIDTH, height: HEIGHT, rx: 12 });
    for (const x of [LEFT, WIDTH - LEFT - HALF])
      yield shape("rect", { class: "field", x, y: TOP, width: HALF, height: FIELD });
    for (const x of [RIM, WIDTH - RIM - TRAY])
      yield shape("rect", { class: "tray", x, y: TOP, width: TRAY, height: FIELD });
    for (let point = 1; point < BAR; point++) {
      const { x, rail } = this.place(this.move.side, point, 0),
        y = HEIGHT / 2 + (rail * FIELD) / 2;
      const parity = this.cells[this.move.side][point - 1] % 2 ? "odd" : "even";
      yield shape("path", { class: parity, d: `M${x - 21} ${y}l21 ${-rail * 196}l21 ${rail * 196}z` });
      yield shape("text", { class: "number", x, y: y + rail * 16 }, String(point));
    }
  }

  /** @param {number} side */
  *stacks(side) {
    const { counts, pinned } = this.men[side];
    for (let point = OFF; point <= BAR; point++) {
      const [first, shown] = this.rows(side, point);
      for (let row = first; row < first + shown; row++) {
        const { x, y } = this.place(side, point, row);
        yield point === OFF
          ? shape("rect", { x: x - 15, y: y - 5, width: 30, height: 10, rx: 3 })
          : shape("circle", { class: "checker", cx: x, cy: y, r: RADIUS });
        if (pinned.has(point)) yield shape("path", { class: "pin", d: `M${x - 8} ${y - 8}l16 16m0-16l-16 16` });
        if (row + 1 === first + shown && counts[point] > shown) yield shape("text", { x, y }, String(counts[point]));
      }
    }
  }

  /** @param {number} side */
  edge(side) {
    return side === this.viewer ? 1 : -1;
  }

  *diceAndCube() {
    const { side, dice, cube, owner } = this.move;
    /** @type {(kind: string, x: number, y: number, value: number | string) => SVGElement} */
    const block = (kind, x, y, value) =>
      shape(
        "g",
        { class: kind },
        shape("rect", { x: x - 20, y: y - 20, width: 40, height: 40, rx: 7 }),
        shape("text", { x, y }, String(value)),
      );
    const centre = WIDTH / 2 + (this.edge(side) * (BAR_WIDTH + HALF)) / 2;
    for (const [index, die] of [...dice].entries())
      yield block(COLOURS[side], centre + 48 * index - 24, HEIGHT / 2, die);
    if (cube) yield block("cube", WIDTH / 2, HEIGHT / 2 + (owner === null ? 0 : this.edge(owner) * 214), cube);
  }

  /** @param {number[]} steps Each step's origin and then its target. */
  *arrows(steps) {
    const side = this.move.side;
    const free = this.men[side].counts.map((_, point) =>
      this.men[side].counts[point] ? this.rows(side, point).reduce((a, b) => a + b) : 0,
    );
    for (let at = 0; at < steps.length; at += 2) {
      const [origin, target] = steps.slice(at);
      free[origin] = Math.max(free[origin] - 1, 0);
      const from = this.place(side, origin, free[origin]),
        to = this.place(side, target, free[target]++);
      // The arrow bows towards the middle, to clear the men that it passes.
      const bow = from.rail === to.rail ? -from.rail * Math.abs(to.x - from.x) * 0.22 : 0;
      const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 + bow];
      const angle = Math.atan2(to.y - y, to.x - x);
      /** @type {(turn: number) => string} */
      const barb = (turn) => `${to.x - 16 * Math.cos(angle + turn)} ${to.y - 16 * Math.sin(angle + turn)}`;
      const d = `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}M${barb(0.5)}L${to.x} ${to.y}L${barb(-0.5)}`;
      yield shape("g", { class: "arrow" }, shape("path", { d }), shape("path", { d }));
    }
  }

  /** @param {number[]} steps The play to show, as for `arrows`. */
  draw(steps) {
    const sides = COLOURS.map((colour, side) => shape("g", { class: colour }, ...this.stacks(side)));
    const attributes = {
      class: "board",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": this.move.position,
    };
    return shape("svg", attributes, ...this.frame(), ...sides, ...this.diceAndCube(), ...this.arrows(steps));
  }
}
