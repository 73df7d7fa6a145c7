/** What both `nard` and `nard/lazy` offer. */

export { setAssets } from "./assets.js";
export type * from "./bot/advice.js";
export {
  Bot,
  LEVELS,
  type AnalyseOptions,
  type BotOptions,
  type Level,
  type Question,
  type ThinkOptions,
} from "./bot/bot.js";
export { Net } from "./bot/net.js";
export { Client, type Notice } from "./client.js";
export { NardError, type ErrorKind, type Facts } from "./error.js";
export { Game, type GameOptions } from "./game.js";
export { Match } from "./match.js";
export { Play } from "./play.js";
export { Position, type MenLike } from "./position.js";
export { PRESETS, RULE_OPTIONS, Rules, type Preset, type RuleOption, type RulesLike } from "./rules.js";
export { Seat, type SeatOptions } from "./seat.js";
export { Session, type RunOptions, type SessionEvent, type SettleOptions } from "./session.js";
export { Situation, type SituationOptions, type SvgOptions } from "./situation.js";
export type { Clock, TableOptions, Terms, TermsLike, TurnClock } from "./terms.js";
export { Turn } from "./turn.js";
export * from "./types.js";
export type {
  ArrowView,
  Choice,
  ClockView,
  Command,
  Connection,
  CubeView,
  DieView,
  Layout,
  Lesson,
  Line,
  LogLine,
  ManView,
  Movement,
  OnlineView,
  Pause,
  Place,
  Places,
  PlayerKind,
  PlayerView,
  Reason,
  Rect,
  ReplayView,
  ResultView,
  Settings,
  Setup,
  Spot,
  Verdict,
  View,
  Wanted,
} from "./wasm/declarations.js";
export { LANGUAGES, Words } from "./words.js";
