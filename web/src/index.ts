/** Exact, fast rules for Long Nardy, backgammon, Tavla, Tavli and their relatives. The board is in `nard/board`. */

import "./embedded.js";

export * from "./api.js";
