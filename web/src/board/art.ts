/** The empty board: an inlaid wooden case. Its colours come from the style sheet. */

import { OFF, SIDES } from "../types.js";
import { svg } from "./dom.js";
import type { Layout } from "./layout.js";

function star(u: number, v: number, outer: number, inner: number, rays: number, name: string, turn = 0): SVGElement {
  const corners = Array.from({ length: 2 * rays }, (_, index) => {
    const [angle, radius] = [((index + turn) * Math.PI) / rays, index % 2 ? inner : outer];
    return `${u + radius * Math.sin(angle)},${v - radius * Math.cos(angle)}`;
  });
  return svg("polygon", { class: name, points: corners.join(" ") });
}

function rosette(u: number, v: number, radius: number): SVGElement {
  return svg(
    "g",
    { class: "rosette" },
    svg("circle", { class: "ring", cx: u, cy: v, r: radius }),
    svg("circle", { class: "ring", cx: u, cy: v, r: 0.92 * radius }),
    star(u, v, 0.9 * radius, 0.66 * radius, 16, "frame"),
    star(u, v, 0.72 * radius, 0.53 * radius, 8, "even", 1),
    star(u, v, 0.53 * radius, 0.29 * radius, 8, "inlay"),
    star(u, v, 0.26 * radius, 0.19 * radius, 8, "odd", 1),
  );
}

function point(layout: Layout, number: number): SVGElement {
  const { u, width, isNear } = layout.column(layout.viewer, number);
  const [base, inwards, middle] = [isNear ? layout.depth - layout.rail : layout.rail, isNear ? -1 : 1, u + width / 2];
  const height = layout.reach - 0.3 * width;
  const spire = (half: number, from: number, to: number): string => {
    const [foot, waist, tip] = [from, (from + to) / 2, to].map((distance) => base + inwards * distance);
    return `M${middle - half},${foot} Q${middle - 0.66 * half},${waist} ${middle},${tip} Q${middle + 0.66 * half},${waist} ${middle + half},${foot}Z`;
  };
  const colour = number % 2 ? "odd" : "even";
  return svg(
    "g",
    {},
    svg("path", { class: colour, d: spire(0.46 * width, 0, height) }),
    svg("path", { class: "line", d: spire(0.3 * width, 0.12 * width, 0.8 * height) }),
    star(middle, base + inwards * (height + 0.1 * width), 0.16 * width, 0.055 * width, 4, colour),
  );
}

function grain(): SVGElement {
  return svg(
    "filter",
    { id: "grain", x: 0, y: 0, width: 1, height: 1 },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency: "0.16 0.006", numOctaves: 3, seed: 7 }),
    svg("feColorMatrix", { values: "0 0 0 0 0.16  0 0 0 0 0.07  0 0 0 0 0  1.5 0 0 0 -0.55" }),
    svg("feComposite", { operator: "in", in2: "SourceGraphic" }),
  );
}

export function drawBoard(layout: Layout): SVGElement {
  const { length, depth, rail, pitch } = layout;
  const whole = { width: length, height: depth, rx: 0.22 * pitch };
  const halves = [0, 1].map((index) => ({
    x: layout.half(index),
    y: rail,
    width: 6 * pitch,
    height: depth - 2 * rail,
  }));
  const trays = SIDES.map((side) => {
    const { u, width, isNear } = layout.column(side, OFF);
    return { x: u, y: isNear ? depth - rail - layout.reach : rail, width, height: layout.reach };
  });
  const seam = (layout.half(0) + 6 * pitch + layout.half(1)) / 2;
  const hinge = (v: number): SVGElement =>
    svg("rect", {
      class: "hinge",
      x: seam - 0.16 * pitch,
      y: v - 0.4 * pitch,
      width: 0.32 * pitch,
      height: 0.8 * pitch,
      rx: 0.06 * pitch,
    });
  return svg(
    "g",
    { transform: layout.transform },
    grain(),
    svg("rect", { class: "frame", ...whole }),
    ...halves.map((half) => svg("rect", { class: "surface", ...half })),
    ...trays.map((tray) => svg("rect", { class: "tray", rx: 3, ...tray })),
    ...halves.map(({ x }) => rosette(x + 3 * pitch, depth / 2, Math.min(1.05 * pitch, 0.95 * layout.die))),
    ...Array.from({ length: 24 }, (_, index) => point(layout, index + 1)),
    svg("rect", { class: "grain", filter: "url(#grain)", ...whole }),
    ...halves.flatMap((half) => [
      svg("rect", { class: "shade", ...half }),
      svg("rect", { class: "line", x: half.x - 2, y: half.y - 2, width: half.width + 4, height: half.height + 4 }),
    ]),
    hinge(0.22 * depth),
    hinge(0.78 * depth),
    svg("path", { class: "seam", d: `M${seam},0 V${depth}` }),
  );
}
