/** What both `nard` and `nard/lazy` offer. */

export { setAssets } from "./assets.js";
export type * from "./bot/advice.js";
export { Bot, LEVELS, type AnalyseOptions, type BotOptions, type Level, type ThinkOptions } from "./bot/bot.js";
export { Net } from "./bot/net.js";
export { Client, type Clock, type Notice, type Terms } from "./client.js";
export { NardError, type ErrorKind, type Facts } from "./error.js";
export { Game, type GameOptions } from "./game.js";
export { Match } from "./match.js";
export { Play } from "./play.js";
export { Position, type MenLike } from "./position.js";
export { PRESETS, RULE_OPTIONS, Rules, type Preset, type RuleOption, type RulesLike } from "./rules.js";
export { Situation, type SituationOptions, type SvgOptions } from "./situation.js";
export { Turn } from "./turn.js";
export * from "./types.js";
export { LANGUAGES, Words } from "./words.js";
