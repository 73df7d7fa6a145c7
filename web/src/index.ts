/**
 * Exact, fast rules for Long Nardy, backgammon, Tavla, Tavli and their relatives. The board is in `nard/board`.
 *
 * @module nard
 */

import "./embedded.js";

export * from "./api.js";
