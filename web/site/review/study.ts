/** What is reviewed: games that were played here, a file, or one position. */

import { Bot, Game, SIDES, Situation, type AnalyseOptions, type Level, type Side } from "nard";
import type { MatchRecord, ReadOptions } from "nard/records";

import type { Match as Judged, Result } from "../../../python/nard/analysis/viewer.js";

/** It is quick enough for a phone, and looks again at each decision before it calls that a mistake. */
export const JUDGE: Level = "expert";
export const POSITION_JUDGE: Level = "master";

export interface Study {
  readonly id: string;
  /** When it was last opened, in milliseconds. */
  readonly opened: number;
  readonly names: string[];
  /** The player to begin with. */
  readonly side: number;
  /** White's points and Black's after the last game. */
  readonly points: number[];
  /** The saves of each game's parts. */
  readonly games: string[][];
  readonly results: Result[];
  /** The identifier, if it is of one position. */
  readonly position?: string;
  readonly file?: Source;
  /** The bot's verdicts, once it has given them. */
  readonly judged?: Judged;
}

export interface Source {
  readonly name: string;
  readonly bytes: ArrayBuffer;
  readonly options: ReadOptions;
  readonly date: string | null;
  readonly problems: string[];
  /** The save of the match, if it can be played on. */
  readonly unfinished?: string;
}

/** The same games are the same study, so that they are judged only once. */
function named(study: Omit<Study, "id" | "opened">): Study {
  const text = JSON.stringify([study.names, study.games, study.position, study.file?.options]);
  let hash = 0n;
  for (let at = 0; at < text.length; at++) hash = BigInt.asUintN(64, hash * 1_000_003n + BigInt(text.charCodeAt(at)));
  return { ...study, id: hash.toString(36), opened: Date.now() };
}

export function ofGames(games: Game[], side: Side | null, names: Record<Side, string>): Study {
  const last = games.at(-1);
  const won = (owner: Side): number => (last?.outcome?.winner === owner ? last.outcome.points : 0);
  return named({
    names: SIDES.map((owner) => names[owner]),
    side: side === "black" ? 1 : 0,
    points: SIDES.map((owner) => (last?.score[owner] ?? 0) + won(owner)),
    games: games.map((game) => [game.save()]),
    results: games.map(({ outcome }) => ({ outcome, isBrokenOff: false })),
  });
}

export function ofPosition(situation: Situation, names: string[]): Study {
  const side = SIDES.indexOf(situation.position.toMove);
  return named({ names, side, points: [], games: [], results: [], position: situation.identifier() });
}

export async function ofFile(name: string, bytes: ArrayBuffer, options: ReadOptions): Promise<Study> {
  const record = (await import("nard/records")).MatchRecord.read(bytes, options);
  const [names, games] = [SIDES.map((side) => record.player(side)), record.games];
  const only = games.length === 1 && games[0]?.isWhole ? games[0].game : null;
  if (only?.setup && !only.outcome && only.history.every(({ kind }) => kind !== "play"))
    return ofPosition(only.situation, names);
  const problems = record.problems.map(({ line, message }) => `${line}: ${message}`);
  return named({
    names,
    side: 0,
    points: SIDES.map((side) => record.score[side]),
    games: games.map(({ parts }) => parts.map((part) => part.save())),
    results: games.map(({ outcome, isBrokenOff }) => ({ outcome, isBrokenOff })),
    file: { name, bytes, options, date: record.date, problems, unfinished: unfinishedMatch(record) },
  });
}

function unfinishedMatch(record: MatchRecord): string | undefined {
  try {
    const match = record.toMatch();
    return match.winner ? undefined : match.save();
  } catch {
    // A match with a fault cannot be played on, and its problems say why.
    return undefined;
  }
}

export async function judge(study: Study, options: AnalyseOptions): Promise<Study> {
  const { names, results, position } = study;
  const games = study.games.map((parts) => parts.map((save) => Game.load(save)));
  const verdicts = position
    ? await new Bot(POSITION_JUDGE).reviewAt(Situation.parse(position), { signal: options.signal })
    : await new Bot(JUDGE).review(games, options);
  return { ...study, judged: { ...(verdicts as Judged), names, results } };
}
