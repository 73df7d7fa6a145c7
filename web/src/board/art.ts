/** The empty board: an inlaid wooden case. Its colours come from the style sheet. */

import { BAR, OFF, SIDES } from "../types.js";
import type { Layout, Place, Rect, Spot } from "../wasm/declarations.js";
import { svg } from "./dom.js";

function star(u: number, v: number, outer: number, inner: number, rays: number, name: string, turn = 0): SVGElement {
  const corners = Array.from({ length: 2 * rays }, (_, index) => {
    const [angle, radius] = [((index + turn) * Math.PI) / rays, index % 2 ? inner : outer];
    return `${u + radius * Math.sin(angle)},${v - radius * Math.cos(angle)}`;
  });
  return svg("polygon", { class: name, points: corners.join(" ") });
}

function rosette({ x, y, width, height }: Rect, radius: number): SVGElement {
  const [u, v] = [x + width / 2, y + height / 2];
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

/** Puts a drawing that points to the right at `from`, and turns it towards `to`. */
export function aimed(from: Spot, to: Spot): string {
  return `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
}

function point({ foot, tip, dark }: Place, { pitch, reach }: Layout): SVGElement {
  const [length, colour] = [reach - 0.3 * pitch, dark ? "odd" : "even"];
  const spire = (half: number, from: number, to: number): string =>
    `M${from},${-half} Q${(from + to) / 2},${-0.66 * half} ${to},0 Q${(from + to) / 2},${0.66 * half} ${from},${half}Z`;
  return svg(
    "g",
    { transform: aimed(foot, tip) },
    svg("path", { class: colour, d: spire(0.46 * pitch, 0, length) }),
    svg("path", { class: "line", d: spire(0.3 * pitch, 0.12 * pitch, 0.8 * length) }),
    star(length + 0.1 * pitch, 0, 0.16 * pitch, 0.055 * pitch, 4, colour),
  );
}

function grain(upright: boolean): SVGElement {
  const baseFrequency = upright ? "0.006 0.16" : "0.16 0.006";
  return svg(
    "filter",
    { id: "grain", x: 0, y: 0, width: 1, height: 1 },
    svg("feTurbulence", { type: "fractalNoise", baseFrequency, numOctaves: 3, seed: 7 }),
    svg("feColorMatrix", { values: "0 0 0 0 0.16  0 0 0 0 0.07  0 0 0 0 0  1.5 0 0 0 -0.55" }),
    svg("feComposite", { operator: "in", in2: "SourceGraphic" }),
  );
}

function hinges({ bar, upright, width, height, pitch }: Layout): SVGElement {
  const middle = { x: bar.x + bar.width / 2, y: bar.y + bar.height / 2 };
  const [edge, depth] = upright ? [{ x: 0, y: middle.y }, width] : [{ x: middle.x, y: 0 }, height];
  const size = { y: -0.16 * pitch, width: 0.8 * pitch, height: 0.32 * pitch, rx: 0.06 * pitch };
  return svg(
    "g",
    { transform: aimed(edge, middle) },
    ...[0.22, 0.78].map((share) => svg("rect", { class: "hinge", x: share * depth - 0.4 * pitch, ...size })),
    svg("path", { class: "seam", d: `M0,0 H${depth}` }),
  );
}

export function drawBoard(layout: Layout): SVGElement[] {
  const { width, height, halves, points, pitch } = layout;
  const whole = { width, height, rx: 0.22 * pitch };
  return [
    grain(layout.upright),
    svg("rect", { class: "frame", ...whole }),
    ...halves.map((half) => svg("rect", { class: "surface", ...half })),
    ...SIDES.map((side) => svg("rect", { class: "tray", rx: 3, ...points[side][OFF]?.shape })),
    ...halves.map((half) => rosette(half, Math.min(1.05 * pitch, 0.95 * layout.die))),
    ...points.white.slice(1, BAR).map((place) => point(place, layout)),
    svg("rect", { class: "grain", filter: "url(#grain)", ...whole }),
    ...halves.flatMap((half) => [
      svg("rect", { class: "shade", ...half }),
      svg("rect", { class: "line", x: half.x - 2, y: half.y - 2, width: half.width + 4, height: half.height + 4 }),
    ]),
    hinges(layout),
  ];
}
