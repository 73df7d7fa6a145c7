/** What stands above a review: whose match it is, who judges it, and what was wrong with its file. */

import { PRESETS, Situation } from "nard";
import type { ReadOptions } from "nard/records";

import { button, element } from "../../../python/nard/analysis/viewer.js";
import { make } from "../page.js";
import { gameChoice, headline } from "./start.js";
import { JUDGE, POSITION_JUDGE, type Source, type Study } from "./study.js";
import { say, words } from "./words.js";

/** Each with some letters of the languages that it was used for. */
const ENCODINGS = {
  "windows-1251": "Абв (Windows)",
  "koi8-r": "Абв (KOI8)",
  "windows-1252": "Äéñ",
  "windows-1250": "Čłő",
  "windows-1253": "Αβγ",
  "windows-1254": "Çğış",
  "windows-1255": "אבג",
  "windows-1256": "ابج",
  shift_jis: "日本語",
};

export function heading(study: Study, reread: (options: ReadOptions) => unknown): Node[] {
  const { file, position } = study;
  const judge = say("judge", { level: words.text(`level-${position ? POSITION_JUDGE : JUDGE}`) });
  const facts = [file?.name, file?.date, position && stakes(Situation.parse(position)), judge];
  const line = facts.flatMap((fact) => (fact ? [" · ", element("bdi", "", fact)] : [])).slice(1);
  return [
    element("h2", "headline", headline(study)),
    element("p", "help", ...line),
    ...(file ? doubts(file, reread) : []),
  ];
}

function stakes({ score }: Situation): string {
  const facts = { score: `${score.white}–${score.black}`, length: score.length };
  return score.length ? say(score.crawford ? "crawford" : "match", facts) : say("money");
}

/** Where the reader's problem advises one of its arguments, the player gets a control for that in its place. */
function doubts({ problems, options }: Source, reread: (options: ReadOptions) => unknown): Node[] {
  const advises = (name: keyof ReadOptions) => (problem: string) => problem.includes(`the ${name} argument`);
  const asked = (name: keyof ReadOptions, control: HTMLElement): Node[] =>
    name in options || problems.some(advises(name))
      ? [element("div", `caveat ask-${name}`, say(`ask-${name}`), element("div", "bar", control))]
      : [];

  const encodings = Object.entries(ENCODINGS).map(
    ([name, label]) => new Option(label, name, false, name === options.encoding),
  );
  const encoding = make("select", { ariaLabel: say("alphabet") }, new Option(say("alphabet"), "utf-8"), ...encodings);
  encoding.onchange = () => reread({ ...options, encoding: encoding.value });
  const rules = gameChoice(
    PRESETS.map(({ name }) => name),
    String(options.rules),
  );
  rules.onchange = () => reread({ ...options, rules: rules.value || undefined });
  const money = button(
    "",
    () => reread({ ...options, money: !options.money }),
    say(options.money ? "as-match" : "as-money"),
  );

  const faults = problems.filter((problem) => !/the (encoding|rules|money) argument/.test(problem));
  const list = make("ul", { lang: "en", dir: "ltr" }, ...faults.map((fault) => element("li", "", fault)));
  const summary = element("summary", "", say("faults", { count: faults.length }));
  return [
    ...asked("encoding", encoding),
    ...asked("rules", rules),
    ...asked("money", money),
    ...(faults.length ? [element("details", "caveat faults", summary, list)] : []),
  ];
}
