/** The ways into the review. All the rest of it is loaded only when it is first opened. */

import type { Game, Match, Side } from "nard";

import { showFault, words } from "../page.js";

export interface Hooks {
  /** Seats the person at `side` of an unfinished match from a file. */
  playOn(match: Match, side: Side): void;
}

type Review = typeof import("./review.js");

let hooks: Hooks;
let isLoaded = false;

async function withReview(deed: (review: Review) => Promise<void>): Promise<void> {
  try {
    const review = await import("./review.js");
    isLoaded = true;
    await review.prepare(hooks);
    await deed(review);
  } catch (error) {
    showFault(words.text("web-not-loaded"), error);
  }
}

/** Offers to open a match file, to paste a position, or to go back to a recent review. */
export function openReview(): Promise<void> {
  return withReview((review) => review.go({}));
}

/** Reviews games that were played here, beginning with the mistakes of `side`. */
export function reviewGames(games: Game[], side: Side | null, names: Record<Side, string>): Promise<void> {
  const copies = games.map((game) => game.view());
  return withReview((review) => review.openGames(copies, side, names));
}

/** Call it once the first screen is shown, so that a review which was open before a reload comes above that. */
export function setUpReview(given: Hooks): void {
  hooks = given;
  const follow = (): void => {
    if (isLoaded || (history.state as { review?: object } | null)?.review) void withReview((review) => review.show());
  };
  addEventListener("popstate", follow);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void withReview((review) => review.openFile(file));
  });
  follow();
}
