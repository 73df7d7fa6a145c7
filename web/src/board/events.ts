import { error_of } from "../core.js";
import { refusal, type NardError, type Refusal } from "../error.js";
import type { SessionEvent } from "../session.js";
import { OFF, type Entry, type Outcome, type Side, type Step } from "../types.js";
import type { View } from "../wasm/declarations.js";

/** The `detail` of each event that a board sends. Its type is `nard-` and the name here, as in `nard-over`. */
export interface BoardEvents {
  /** The game has changed in any way. This is the moment to save it. */
  change: null;
  /** A man has begun to move. */
  step: { side: Side; step: Step };
  /** There is a new entry in the history. */
  action: Entry;
  /** The game has ended. */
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
  /** Any event of the session, as it is. */
  event: SessionEvent;
}

/** The board's events by their full names, such as `nard-over`, for `addEventListener`. */
export type BoardEventMap = { [Name in keyof BoardEvents as `nard-${Name}`]: CustomEvent<BoardEvents[Name]> };

export type Tell = <Name extends keyof BoardEvents>(name: Name, detail: BoardEvents[Name]) => void;

/** Tells the page of a session's event. */
export function tellOf(event: SessionEvent, { online }: View, tell: Tell): void {
  tell("event", event);
  if (event.type === "step") {
    const { side, origin, die, target, hits, pins, frees } = event;
    tell("step", { side, step: { origin, die, target, hits, pins, frees, bearsOff: target === OFF } });
  } else if (event.type === "roll" || event.type === "action") {
    const [, kind = "", ...rest] = event.entry.split(" ");
    const dice = event.type === "roll" ? event.dice : null;
    tell("action", { side: event.side, action: [kind, ...rest].join(" "), kind, dice });
  } else if (event.type === "result")
    tell("over", { winner: event.winner, points: event.points, ending: event.ending });
  else if (event.type === "warning")
    tell(online?.connection === "closed" ? "error" : "refused", {
      error: refusal(error_of(event.reason, event.text) as Refusal),
    });
  else if (event.type === "send") tell("send", { text: event.message });
  else if (event.type === "new-game") tell("new-game", null);
}
