/**
 * Importing this defines `<nard-board>`.
 *
 * @module nard/board
 */

import "./embedded.js";
import { defineBoard } from "./board/define.js";

export * from "./board/define.js";

defineBoard();
