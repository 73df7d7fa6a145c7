/** Importing this defines `<nard-board>`. */

import { NardBoard } from "./board/element.js";
import type { BoardEventMap } from "./board/events.js";

export { NardBoard, type BoardEventMap };
export type { BoardEvents } from "./board/events.js";
export type { Player } from "./board/settings.js";

declare global {
  interface HTMLElementTagNameMap {
    "nard-board": NardBoard;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own.
  interface GlobalEventHandlersEventMap extends BoardEventMap {}
}

if (globalThis.customElements && !customElements.get("nard-board")) customElements.define("nard-board", NardBoard);
