import * as check from "../check.js";
import { NardError } from "../error.js";
import { Game } from "../game.js";
import { Match } from "../match.js";
import { Play } from "../play.js";
import { Position } from "../position.js";
import { rulesText, type RulesLike } from "../rules.js";
import { checkedScore, Situation } from "../situation.js";
import type { Dice, GameEvent, Score } from "../types.js";
import type { Analysis, CubeAdvice, Decision, Evaluation, Ranked } from "./advice.js";
import type { Call } from "./messages.js";
import { Net } from "./net.js";
import { ask, prepare } from "./queue.js";

/** Weakest first. A test holds this list to the core's. */
export const LEVELS = [
  "random",
  "novice",
  "casual",
  "beginner",
  "intermediate",
  "advanced",
  "expert",
  "master",
  "grandmaster",
] as const;

/** How well a bot plays. */
export type Level = (typeof LEVELS)[number];

/** A bot's settings, apart from its level. */
export interface BotOptions {
  /** Decides the mistakes of the levels below `advanced`. It is 0 by default. */
  seed?: number | bigint;
  /** The most evaluations for one decision. */
  budget?: number;
  /** The most milliseconds for one decision, after which the bot gives its best answer so far. */
  deadline?: number;
  /** A net of your own, in place of the built-in ones. */
  net?: Net;
  /** A strength from 0 to 1, in place of the level's. */
  skill?: number;
  /** Lets it offer to resign when no dice could change the result. */
  resigns?: boolean;
}

/** The options of every call in which a bot thinks. */
export interface ThinkOptions {
  /** Stops the bot at once. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The options of `Bot.analyse`. */
export interface AnalyseOptions extends ThinkOptions {
  /** Told how many actions are done, and of how many. */
  onProgress?: (done: number, total: number) => void;
}

/** What a session asks of a bot. */
export interface Question {
  /** The bot's level, or `bot` for one of your own. */
  readonly level: string;
  /** The seed for the bot. */
  readonly seed: number;
  /** Whether a hint is wanted, and not a decision. */
  readonly advice: boolean;
  /** What the answer carries back, so that a late one is refused. */
  readonly id: string;
  /** The text of the game's rules. */
  readonly rules: string;
  /** The game as its turn began, for `Game.load`. */
  readonly game: string;
}

function rankedPlays(answer: unknown): Ranked[] {
  return (answer as Ranked[]).map((ranked) => ({ ...ranked, play: Play.from(ranked.play) }));
}

function decisionOf(decision: Decision): Decision {
  const { situation, plays } = decision;
  return {
    ...decision,
    candidates: rankedPlays(decision.candidates),
    situation: Situation.from(situation),
    plays: plays && [Play.from(plays[0]), Play.from(plays[1])],
  };
}

/** An opponent and adviser. It thinks in a worker, which is started with its net when first needed. */
export class Bot {
  /** The level that the bot was made with. */
  readonly level: Level;
  readonly #settings: string;
  readonly #seed: bigint;
  readonly #net?: Net;

  /** Makes a bot. Nothing is downloaded until it first thinks, or until `prepare`. */
  constructor(level: Level = "expert", options: BotOptions = {}) {
    const {
      seed = 0,
      budget,
      deadline,
      net,
      skill,
      resigns = false,
    } = check.options(options, ["seed", "budget", "deadline", "net", "skill", "resigns"]);
    this.level = LEVELS.includes(level) ? level : check.refuse("the level", `one of ${LEVELS.join(", ")}`, level);
    this.#seed = check.seed(seed);
    this.#net = check.optional(net, (given) => check.instance("the net", given, Net, "Net"));
    this.#settings = JSON.stringify({
      level,
      skill: check.optional(skill, (given) =>
        typeof given === "number" && given >= 0 && given <= 1
          ? given
          : check.refuse("the skill", "a number from 0 to 1", given),
      ),
      resigns: check.flag("resigns", resigns),
      budget: check.optional(budget, (most) => check.count("the budget", most)),
      deadline: check.optional(deadline, (most) => check.count("the deadline", most)),
    });
  }

  /** Fetches all that it needs to play these games, so that its first move is prompt and the rest need no connection. */
  async prepare(rules: RulesLike): Promise<void> {
    await prepare({
      rules: new Match(rules, 0).rulesInTurn.map(String),
      settings: this.#settings,
      net: this.#net?.bytes,
    });
  }

  /** What the bot would do for the side to act, as an action for `Game.apply`. */
  async decide(game: Game, options?: ThinkOptions): Promise<string> {
    return (await this.#askOfGame("decide", game, options)) as string;
  }

  /** This bot's answer to a session's `question`, as the command to send to that session. */
  async answer(question: Question, options?: ThinkOptions): Promise<string> {
    const rules = check.text("the question's rules", question?.rules);
    return (await this.#ask("answer", JSON.stringify(question), [rules], options)) as string;
  }

  /** Does what `decide` says, which is one action, and tells what happened. */
  async act(game: Game, options?: ThinkOptions): Promise<GameEvent[]> {
    const before = check.instance("the game", game, Game, "Game").stateHash();
    const action = await this.decide(game, options);
    const side = game.toAct;
    if (side === null || game.stateHash() !== before) {
      throw new NardError("wrong-phase", "phase", "the game was played on while the bot thought");
    }
    return game.apply(side, action);
  }

  /** Every legal play of the game's dice, best first, at its score and cube. */
  async hint(game: Game, options?: ThinkOptions): Promise<Ranked[]> {
    return rankedPlays(await this.#askOfGame("hint", game, options));
  }

  /** Whether the side on roll should double, and how the other should answer. */
  async cubeAdvice(game: Game, options?: ThinkOptions): Promise<CubeAdvice> {
    return (await this.#askOfGame("cube_advice", game, options)) as CubeAdvice;
  }

  /** The bot's play, for money. */
  async choose(position: Position, dice: Dice, options?: ThinkOptions): Promise<Play> {
    return Play.from(await this.#askAt("choose", new Situation(position, { dice: check.dice(dice) }), options));
  }

  /** Every legal play, best first, for money. */
  async rank(position: Position, dice: Dice, options?: ThinkOptions): Promise<Ranked[]> {
    return this.rankAt(new Situation(position, { dice: check.dice(dice) }), options);
  }

  /** Every legal play of the situation's dice, best first, at its score and cube. */
  async rankAt(situation: Situation, options?: ThinkOptions): Promise<Ranked[]> {
    return rankedPlays(await this.#askAt("rank_at", situation, options));
  }

  /** The same as `cubeAdvice`, for a situation in place of a game. */
  async cubeAdviceAt(situation: Situation, options?: ThinkOptions): Promise<CubeAdvice> {
    return (await this.#askAt("cube_advice_at", situation, options)) as CubeAdvice;
  }

  /** The chances of the side to move, before it rolls. */
  async evaluate(position: Position, options?: ThinkOptions): Promise<Evaluation> {
    return (await this.#askAt("evaluate", new Situation(position), options)) as Evaluation;
  }

  /** White's chance of winning a match from `score`, between equal players. */
  async matchEquity(rules: RulesLike, score: Score, options?: ThinkOptions): Promise<number> {
    const text = rulesText(rules);
    return (await this.#ask("match_equity", JSON.stringify([text, checkedScore(score)]), [text], options)) as number;
  }

  /** Judges every decision of a game, or of several, such as a match's `games`. A recorded game may be its `parts`. */
  async analyse(games: Game | readonly (Game | readonly Game[])[], options?: AnalyseOptions): Promise<Analysis> {
    const analysis = (await this.#askOfGames("analyse", Array.isArray(games) ? games : [games], options)) as Analysis;
    return {
      ...analysis,
      games: analysis.games.map((game) => ({ ...game, decisions: game.decisions.map(decisionOf) })),
    };
  }

  /** As `analyse`, in the shape that the viewer of our own site takes, which may change in any release. */
  review(games: readonly (Game | readonly Game[])[], options?: AnalyseOptions): Promise<unknown> {
    return this.#askOfGames("review", games, options);
  }

  /** As `review`, for the plays and the cube of one situation. */
  reviewAt(situation: Situation, options?: ThinkOptions): Promise<unknown> {
    return this.#askAt("review_situation", situation, options);
  }

  #askOfGames(call: Call, games: readonly unknown[], options?: AnalyseOptions): Promise<unknown> {
    const all = games.map((parts) =>
      [parts].flat().map((part) => check.instance("a game to analyse", part, Game, "Game")),
    );
    const saves = JSON.stringify(all.map((parts) => parts.map((part) => part.save())));
    return this.#ask(
      call,
      saves,
      all.flat().map((part) => part.rules.text),
      options,
    );
  }

  #askOfGame(call: Call, game: Game, options?: ThinkOptions): Promise<unknown> {
    return this.#ask(call, check.instance("the game", game, Game, "Game").save(), [game.rules.text], options);
  }

  #askAt(call: Call, situation: Situation, options?: ThinkOptions): Promise<unknown> {
    return this.#ask(
      call,
      check.instance("the situation", situation, Situation, "Situation").json,
      [situation.rules.text],
      options,
    );
  }

  #ask(call: Call, argument: string, rules: string[], options: AnalyseOptions = {}): Promise<unknown> {
    const { signal, onProgress } = check.options(
      options,
      call === "analyse" || call === "review" ? ["signal", "onProgress"] : ["signal"],
    );
    check.optional(signal, (given) => check.instance("the signal", given, AbortSignal, "signal of an AbortController"));
    check.optional(onProgress, (given) => check.instance("onProgress", given, Function, "function"));
    return ask(
      { call, argument, rules, settings: this.#settings, seed: this.#seed, net: this.#net?.bytes },
      signal,
      onProgress,
    );
  }
}
