/** Arrows for the steps of a hint. */

import type { Position } from "../position.js";
import type { Side, Step } from "../types.js";
import { svg } from "./dom.js";
import type { Layout, Spot } from "./layout.js";

function arrow(from: Spot, to: Spot, size: number): SVGElement {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const [shaft, head, neck] = [0.09 * size, 0.28 * size, Math.max(length - 0.5 * size, 0)];
  return svg("path", {
    class: "arrow",
    d: `M0,${-shaft} H${neck} V${-head} L${length},0 L${neck},${head} V${shaft} H0 a${shaft},${shaft} 0 0 1 0,${-2 * shaft}Z`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
  });
}

export function drawArrows(steps: readonly Step[], side: Side, board: Position, layout: Layout): SVGElement[] {
  const counts = [...board.men(side).counts];
  const outermost = (point: number): Spot => {
    const count = Math.max(counts[point] ?? 0, board.men(side).counts[point] ?? 0);
    return layout.manSpot(side, point, (counts[point] ?? 1) - 1, count);
  };
  return steps.map(({ origin, target }) => {
    const from = outermost(origin);
    counts[origin] = (counts[origin] ?? 0) - 1;
    counts[target] = (counts[target] ?? 0) + 1;
    return arrow(from, outermost(target), layout.man);
  });
}
