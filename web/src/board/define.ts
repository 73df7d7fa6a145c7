/** Makes `<nard-board>` known to the page, to TypeScript and to React. */

import { whenStarted } from "../core.js";
import type { BoardAttributes } from "./attributes.js";
import { NardBoard } from "./element.js";
import type { BoardEventMap } from "./events.js";

export { NardBoard, type BoardAttributes, type BoardEventMap };
export type { BoardEvents } from "./events.js";
export type { Player } from "./attributes.js";
export type { Sounds } from "./sounds.js";

/** What `<nard-board>` takes in JSX. React 19 sets the members, and listens to events such as `onnard-over`. */
export type BoardProps = BoardAttributes &
  Partial<Pick<NardBoard, "session" | "game" | "match" | "client" | "words" | "bot" | "sounds">> & {
    [Name in keyof BoardEventMap as `on${Name}`]?: (event: BoardEventMap[Name]) => void;
  };

declare global {
  interface HTMLElementTagNameMap {
    "nard-board": NardBoard;
  }

  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own.
  interface GlobalEventHandlersEventMap extends BoardEventMap {}
}

/* eslint-disable @typescript-eslint/no-namespace, @typescript-eslint/ban-ts-comment -- as React declares its tags. */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore A project without React has no such types, and no use for this line. */
      "nard-board": import("react").DetailedHTMLProps<import("react").HTMLAttributes<NardBoard>, NardBoard> &
        BoardProps;
    }
  }
}

/** Defines the element, as soon as the rules have been loaded. On a server it does nothing. */
export function defineBoard(): void {
  whenStarted(
    () => globalThis.customElements?.get("nard-board") ?? globalThis.customElements?.define("nard-board", NardBoard),
  );
}
