import { download } from "./assets.js";
import * as check from "./check.js";
import { languages, mustHaveStarted, RawWords, whenStarted } from "./core.js";
import { NardError, notLoaded, type Facts } from "./error.js";
import { Game } from "./game.js";
import { Play } from "./play.js";
import { rulesText, type RulesLike } from "./rules.js";
import type { Entry, Side } from "./types.js";
import { WEB_ENGLISH } from "./wasm/english.js";
import { FILES } from "./wasm/files.js";

/** The code of each built-in language, with its name in that language. */
export let LANGUAGES: Readonly<Record<string, string>> = {};

whenStarted(() => (LANGUAGES = Object.freeze(Object.fromEntries(languages() as [string, string][]))));

let english: Words | undefined;

function factsText(facts: Facts): string {
  if (typeof facts !== "object" || facts === null) check.refuse("the facts", "an object", facts);
  for (const [name, fact] of Object.entries(facts))
    if (typeof fact === "number") check.integer(`the fact ${name}`, fact);
    else if (typeof fact !== "string") check.refuse(`the fact ${name}`, "a whole number or text", fact);
  return JSON.stringify(facts);
}

/** The code in a locale, such as `tr` in `tr-TR`. */
function codeOf(language: string): string {
  const locale = check.text("the language", language).trim().toLowerCase();
  return locale.split(/[-_.@]/)[0] ?? "";
}

/** The lines of one language, each under a key such as `action-roll` or `title-fevga`. */
export class Words {
  /** @internal */
  readonly raw: RawWords;

  /** English, or `language` by a catalogue of your own. For a built-in language, use `await Words.load(language)`. */
  constructor(language = "en", catalogue?: string) {
    mustHaveStarted();
    const code = codeOf(language);
    if (catalogue === undefined && Object.hasOwn(FILES, `${code}.ftl`))
      throw new NardError("bad-argument", "malformed", `${code} has to be fetched: use await Words.load("${code}")`);
    this.raw = RawWords.create(language);
    if (code === "en") this.add(WEB_ENGLISH);
    if (catalogue !== undefined) this.add(catalogue);
  }

  /** The words for a code or a locale, such as `fa` or `tr-TR`. An unknown one gives English. */
  static async load(language: string): Promise<Words> {
    const code = codeOf(language);
    if (!Object.hasOwn(FILES, `${code}.ftl`)) return new Words(language);
    const what = `the catalogue of the language ${code}`;
    const catalogue = new TextDecoder().decode(await download(what, `${code}.ftl`));
    try {
      return new Words(language, catalogue);
    } catch (cause) {
      throw notLoaded(what, cause);
    }
  }

  /** The code of the language spoken: `en` if the one asked for has no lines. */
  get language(): string {
    return this.raw.language();
  }

  /** Whether the language is written from right to left. */
  get isRightToLeft(): boolean {
    return this.raw.is_right_to_left();
  }

  /** Adds the lines of a Fluent catalogue, in place of any with the same keys. A damaged one is refused whole. */
  add(catalogue: string): void {
    this.raw.add(check.text("the catalogue", catalogue));
  }

  /** The line under `key`, filled with `facts`. */
  text(key: string, facts: Facts = {}): string {
    const [name, values] = [check.text("the key", key), factsText(facts)];
    try {
      return this.raw.text(name, values);
    } catch (error) {
      // The core falls back on its own English, which lacks the lines that only the web has.
      if (!name.startsWith("web-")) throw error;
      return (english ??= new Words()).raw.text(name, values);
    }
  }

  /** Names `side`'s player in every sentence about him. An empty name gives him back his colour. */
  setName(side: Side, name: string): void {
    this.raw.set_name(check.side(side), check.text("the name", name));
  }

  /** The name of `side`'s player, or else its colour. */
  name(side: Side): string {
    return this.raw.name(check.side(side));
  }

  /** A play as it is written, with `bar` and `off` in this language. */
  play(play: Play | string): string {
    return this.raw.play(play instanceof Play ? String(play) : check.text("the play", play));
  }

  /** An entry of a game's history as a sentence, such as "White rolls 6-5". */
  entry(entry: Entry): string {
    if (typeof entry?.action !== "string") check.refuse("the entry", "one from a game's history", entry);
    return this.raw.entry(`${check.side(entry.side)} ${entry.action}`);
  }

  /** Why a call was refused, as a sentence for a player. */
  refusal(error: NardError): string {
    const { reason, message, facts } = check.instance("the error", error, NardError, "NardError");
    return this.raw.refusal(reason, message, factsText(facts));
  }

  /** How the game ended, if it has: "White wins: 1 point", or to a `viewer`, "You win by a mars: 2 points". */
  result(game: Game, viewer?: Side | null): string | null {
    return (
      this.raw.result(check.instance("the game", game, Game, "Game").raw, check.optional(viewer, check.side)) ?? null
    );
  }

  /** A few short paragraphs, one to a line. */
  howToPlay(rules: RulesLike): string {
    return this.raw.how_to_play(rulesText(rules));
  }
}
