import type { NardError } from "../error.js";
import type { Entry, Outcome, Side, Step } from "../types.js";

/** The `detail` of each event that a board sends. Its type is `nard-` and the name here, as in `nard-over`. */
export interface BoardEvents {
  /** The game has changed in any way. This is the moment to save it. */
  change: null;
  /** A man has begun to move. */
  step: { side: Side; step: Step };
  /** There is a new entry in the history. */
  action: Entry;
  over: Outcome;
  /** Nothing more will happen until a person acts. */
  settled: null;
  /** A player has pressed "New game". Prevent the default to begin one in your own way. */
  "new-game": null;
  /** A player tried something that the rules refuse. */
  refused: { error: NardError };
  /** An attribute is wrong, a download has failed, or a host was caught cheating. */
  error: { error: NardError };
  /** A text that the board's `client` has for its host. */
  send: { text: string };
}

export type BoardEventMap = { [Name in keyof BoardEvents as `nard-${Name}`]: CustomEvent<BoardEvents[Name]> };
