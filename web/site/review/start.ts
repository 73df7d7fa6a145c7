/** The review's first screen: a file to open, a position to paste, and the recent reviews. */

import { NardError, Position, PRESETS, Situation } from "nard";

import { button, element } from "../../../python/nard/analysis/viewer.js";
import { make } from "../page.js";
import type { Study } from "./study.js";
import { say, words } from "./words.js";

export interface Ways {
  openFile(file: File): unknown;
  openPosition(situation: Situation): unknown;
  open(study: Study): unknown;
}

/** Each name is set apart, so that one written from right to left does not swap the points. */
export function headline({ names, points, position }: Study): HTMLElement {
  if (position) return element("span", "", words.text(`title-${Situation.parse(position).rules.preset}`));
  const [white, black] = names.map((name) => element("bdi", "", name));
  const [whitePoints, blackPoints] = points.map((count) => element("bdi", "", String(count)));
  return element("span", "", white ?? "", " ", whitePoints ?? "", " – ", blackPoints ?? "", " ", black ?? "");
}

/** A list of the games, under a first line that asks for one. */
export function gameChoice(presets: readonly string[], chosen = ""): HTMLSelectElement {
  const options = presets.map((preset) => new Option(words.text(`title-${preset}`), preset, false, preset === chosen));
  return make("select", { ariaLabel: say("which-game") }, new Option(say("which-game"), ""), ...options);
}

export function startScreen(recent: Study[], ways: Ways): Node[] {
  const picker = make("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) ways.openFile(file);
  };
  const rows = recent.map((study) => {
    const detail = study.position ?? study.file?.name ?? new Date(study.opened).toLocaleString(words.language);
    const what = element("span", "what", headline(study), element("small", "", element("bdi", "", detail)));
    return button("row", () => ways.open(study), what);
  });
  return [
    element(
      "div",
      "bar",
      button("primary open-file", () => picker.click(), say("open-file")),
      picker,
    ),
    element("p", "help", say("kinds-of-file")),
    positionForm(ways),
    ...(rows.length ? [element("div", "worst recent", element("h3", "", say("recent")), ...rows)] : []),
  ];
}

/** Typed men name no game, and can stand in several. */
function gamesThatFit(text: string): string[] {
  return PRESETS.map(({ name }) => name).filter((preset) => {
    try {
      return Boolean(new Position(text.split("/", 3).join("/"), preset));
    } catch {
      return false;
    }
  });
}

function positionForm(ways: Ways): HTMLElement {
  const field = make("textarea", {
    rows: 2,
    dir: "ltr",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "XGID=…",
  });
  const [fault, choices] = [make("p", { className: "caveat", role: "alert", hidden: true }), element("div", "bar")];
  const submit = (): unknown => {
    const [games, chosen] = [gamesThatFit(field.value), choices.querySelector("select")?.value];
    const rules = games.length === 1 ? games[0] : games.find((preset) => preset === chosen);
    fault.hidden = true;
    if (games.length > 1 && !rules) {
      const select = Object.assign(gameChoice(games), { onchange: submit });
      choices.replaceChildren(select, show);
      return select.focus();
    }
    try {
      const situation = Situation.parse(field.value, rules);
      if (!situation.position.outcome) return ways.openPosition(situation);
      fault.replaceChildren(say("game-over"));
    } catch (error) {
      if (!(error instanceof NardError)) throw error;
      fault.replaceChildren(say("not-a-position"), make("small", { lang: "en", dir: "ltr" }, error.message));
    }
    return (fault.hidden = false);
  };
  const show = button("show-position", submit, say("show-position"));
  field.onkeydown = (event) => void (event.key === "Enter" && (event.preventDefault(), submit()));
  choices.append(show);
  return element("div", "paste", make("label", {}, element("h3", "", say("paste")), field), choices, fault);
}
