/**
 * Where things are, in pixels.
 *
 * The board is measured lying on its side: `u` runs along its twelve points, and `v` from the far rail to the near one.
 * A tall element gets the same board turned by a quarter.
 */

import type { Rules } from "../rules.js";
import { BAR, OFF, SIDES, type Side } from "../types.js";
import type { Box } from "./dom.js";

export interface Spot {
  x: number;
  y: number;
}

/** A stretch along the board, and the half that it is in. */
interface Column {
  u: number;
  width: number;
  isNear: boolean;
}

/** In widths of a point. */
const [BAR_WIDTH, TRAY, FRAME] = [0.9, 0.66, 0.18];

export class Layout {
  readonly isTall: boolean;
  readonly length: number;
  readonly depth: number;
  /** The width of a point. */
  readonly pitch: number;
  /** The thickness of the rails that carry the numbers. */
  readonly rail: number;
  /** The diameter of a man. */
  readonly man: number;
  readonly die: number;
  /** How far from its rail a stack of men may reach. */
  readonly reach: number;
  /** Where the points begin. */
  readonly start: number;

  constructor(
    width: number,
    height: number,
    readonly rules: Rules,
    readonly viewer: Side,
  ) {
    this.isTall = height > width;
    const [long, short] = this.isTall ? [height, width] : [width, height];
    this.length = Math.min(long, short * 1.85);
    this.depth = Math.min(short, long * 0.84);
    const end = (isLeft: boolean): number =>
      SIDES.some((side) => this.#isHomeLeft(side) === isLeft) ? TRAY + 2 * FRAME : 2 * FRAME;
    this.pitch = this.length / (12 + BAR_WIDTH + end(true) + end(false));
    this.start = end(true) * this.pitch;
    this.rail = Math.max(15, 0.4 * this.pitch);
    this.man = Math.min(0.95 * this.pitch, this.depth / 9.2);
    this.die = Math.min(Math.max(0.92 * this.man, 38), 1.2 * this.man);
    this.reach = this.depth / 2 - this.rail - 0.56 * this.die;
  }

  get width(): number {
    return this.isTall ? this.depth : this.length;
  }

  get height(): number {
    return this.isTall ? this.length : this.depth;
  }

  /** Turns a drawing made in `u` and `v` as the board is turned. */
  get transform(): string {
    return this.isTall ? `translate(${this.depth} 0) rotate(90)` : "";
  }

  spot(u: number, v: number): Spot {
    return this.isTall ? { x: this.depth - v, y: u } : { x: u, y: v };
  }

  /** Where the left (0) or the right (1) six points begin. */
  half(index: number): number {
    return this.start + index * (6 + BAR_WIDTH) * this.pitch;
  }

  column(side: Side, point: number): Column {
    const { pitch } = this;
    if (point === BAR)
      return { u: this.half(0) + 6 * pitch, width: BAR_WIDTH * pitch, isNear: !this.column(side, 1).isNear };
    if (point === OFF) {
      const u = this.#isHomeLeft(side) ? FRAME * pitch : this.length - (FRAME + TRAY) * pitch;
      return { u, width: TRAY * pitch, isNear: this.column(side, 1).isNear };
    }
    const { index, isNear } = this.#seen(side, point);
    return { u: this.half(Math.floor(index / 6)) + (index % 6) * pitch, width: pitch, isNear };
  }

  /** All that a finger may touch to mean this point. A tray is thin, so the frame around it counts too. */
  box(side: Side, point: number): Box {
    const { u, width, isNear } = this.column(side, point);
    const margin = point === OFF ? FRAME * this.pitch : 0;
    const [along, across] = [width + 2 * margin, this.depth / 2];
    const v = isNear ? across : 0;
    return this.isTall
      ? { x: across - v, y: u - margin, width: across, height: along }
      : { x: u - margin, y: v, width: along, height: across };
  }

  /** The middle of something `distance` from the rail. */
  along(side: Side, point: number, distance: number): Spot {
    const { u, width, isNear } = this.column(side, point);
    return this.spot(u + width / 2, isNear ? this.depth - this.rail - distance : this.rail + distance);
  }

  /** The middle of man `index`, counted from the rail, in a stack of `count`. */
  manSpot(side: Side, point: number, index: number, count: number): Spot {
    if (point === OFF) return this.along(side, point, ((index + 0.7) * this.reach) / 15.4);
    const room = point === BAR ? this.reach - this.man : this.reach;
    const distance = this.man / 2 + index * Math.min(this.man, (room - this.man) / Math.max(count - 1, 1));
    return this.along(side, point, point === BAR ? this.reach - distance : distance);
  }

  /** The middle of the half on `side`'s right hand, where it throws its dice. */
  diceSpot(side: Side, offset: number): Spot {
    return this.spot(this.half(side === this.viewer ? 1 : 0) + 3 * this.pitch + offset, this.depth / 2);
  }

  cubeSpot(owner: Side | null): Spot {
    if (owner)
      return this.spot(
        this.half(0) + (6 + BAR_WIDTH / 2) * this.pitch,
        owner === this.viewer ? this.depth - this.rail - this.man / 2 : this.rail + this.man / 2,
      );
    return this.spot(this.half(0) + (6 + BAR_WIDTH / 2) * this.pitch, this.depth / 2);
  }

  #isHomeLeft(side: Side): boolean {
    return this.#seen(side, 1).index < 6;
  }

  /** Black sits across the table, and sees the board upside down. */
  #seen(side: Side, point: number): { index: number; isNear: boolean } {
    const cell = this.rules.cell(side, point);
    const [index, isNear] = cell <= 12 ? [12 - cell, true] : [cell - 13, false];
    return this.viewer === "white" ? { index, isNear } : { index: 11 - index, isNear: !isNear };
  }
}
