/** The review's dialog. What it shows follows from the browser's history, so that Back and a reload work. */

import { Match, NardError, Session, SIDES, type Game, type Side } from "nard";
import type { ReadOptions } from "nard/records";

import viewerStyle from "../../../python/nard/analysis/viewer.css?inline";
import { button, element, Viewer, type Move, type Place } from "../../../python/nard/analysis/viewer.js";
import { make, showMessage, words as pageWords } from "../page.js";
import { heading } from "./heading.js";
import type { Hooks } from "./index.js";
import * as shelf from "./shelf.js";
import { startScreen } from "./start.js";
import { judge, ofFile, ofGames, ofPosition, type Study } from "./study.js";
import style from "./style.css?inline";
import { playText, say, speak, words } from "./words.js";

/** With no `id`, it is the first screen. */
interface State {
  id?: string;
  side?: number;
  place?: Place;
  /** The identifier of the position that is being tried again. */
  trying?: string;
  /** How many entries of the history the review has made, up to this one. */
  depth?: number;
}

/** One more byte than the reader takes is enough for it to refuse a file. */
const MOST_BYTES = (16 << 20) + 1;

const host = document.body.appendChild(make("div", { id: "review" }));
const root = host.attachShadow({ mode: "open" });
const sheet = new CSSStyleSheet();
sheet.replaceSync(viewerStyle + style);
root.adoptedStyleSheets = [sheet];
const [dialog, puzzle] = ["review", "puzzle"].map((name) => root.appendChild(element("dialog", name))) as [
  HTMLDialogElement,
  HTMLDialogElement,
];

let hooks: Hooks;
let viewer: Viewer | undefined;
/** The study on the screen, and what stops the work for it. */
let shown: { id?: string; work: AbortController } | undefined;

function state(): State | undefined {
  return (history.state as { review?: State } | null)?.review;
}

function amend(changes: State): void {
  try {
    if (state()) history.replaceState({ ...history.state, review: { ...state(), ...changes } }, "");
  } catch {
    // Safari limits how often this may be done, which only a held key reaches.
  }
}

export async function prepare(given: Hooks): Promise<void> {
  hooks = given;
  await speak(pageWords.language);
}

export async function go(to: State): Promise<void> {
  const now = state();
  // A double tap must not need two Backs.
  if (now && now.id === to.id && now.trying === to.trying) return show();
  history.pushState({ ...history.state, review: { ...to, depth: (now?.depth ?? 0) + 1 } }, "");
  return show();
}

async function open(study: Study, isInPlace = false): Promise<void> {
  await shelf.keep({ ...study, judged: (await shelf.find(study.id))?.judged, opened: Date.now() });
  if (!isInPlace) return go({ id: study.id });
  amend({ id: study.id, place: undefined });
  return show();
}

export async function openGames(games: Game[], side: Side | null, names: Record<Side, string>): Promise<void> {
  return games.length ? open(ofGames(games, side, names)) : go({});
}

export async function openFile(file: File): Promise<void> {
  return read(file.name, await file.slice(0, MOST_BYTES).arrayBuffer());
}

async function read(name: string, bytes: ArrayBuffer, options?: ReadOptions): Promise<void> {
  const refuse = (cause: string[]): void =>
    showMessage(say("not-a-match", { file: name }), [say("kinds-of-file"), ...cause]);
  try {
    const study = await ofFile(name, bytes, options ?? {});
    return study.games.length || study.position ? await open(study, options !== undefined) : refuse([]);
  } catch (error) {
    if (!(error instanceof NardError)) return showMessage(words.text("web-not-loaded"), []);
    // A file of an unknown game can still be read, if the player says which it is.
    if (error.message.includes("the rules argument") && !options) return read(name, bytes, { rules: "backgammon" });
    refuse(error.message.includes("; expected an") ? [] : [error.message]);
  }
}

/** Brings the screen into line with the history. */
export async function show(): Promise<void> {
  const wanted = state();
  if (!wanted?.trying) closePuzzle();
  if (!wanted || !shown || shown.id !== wanted.id) {
    shown?.work.abort();
    [shown, viewer] = [wanted && { id: wanted.id, work: new AbortController() }, undefined];
    if (!shown) return dialog.close();
    await showScreen(shown.id, shown.work.signal);
  }
  const trying = state()?.trying;
  if (trying && !puzzle.open) openPuzzle(trying);
}

function bar(title: string, ...buttons: Node[]): HTMLElement {
  const back = button("leave", () => history.back(), words.text("menu-back"));
  return element("header", "bar", back, element("h1", "", title), ...buttons);
}

function fill(buttons: Node[], ...content: Node[]): void {
  dialog.ariaLabel = words.text("web-review");
  dialog.replaceChildren(bar(dialog.ariaLabel, ...buttons), ...content);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector<HTMLElement>(".open-file, .leave")?.focus();
}

async function showScreen(id: string | undefined, signal: AbortSignal): Promise<void> {
  const study = id === undefined ? undefined : await shelf.find(id);
  const recent = study ? [] : await shelf.recent();
  if (signal.aborted) return;
  if (study) return showStudy(study, signal);
  const names = SIDES.map((side) => words.text(`side-${side}`));
  fill([], ...startScreen(recent, { open, openFile, openPosition: (situation) => open(ofPosition(situation, names)) }));
}

async function showStudy(study: Study, signal: AbortSignal): Promise<void> {
  const { file } = study;
  const [body, progress] = [element("div", "viewer"), make("progress", { ariaLabel: say("judging") })];
  const playOn = file?.unfinished ? [button("play-on", () => leaveToPlay(file.unfinished ?? ""), say("play-on"))] : [];
  body.append(element("p", "", say("judging")), progress);
  fill(playOn, ...heading(study, (options) => file && read(file.name, file.bytes, options)), body);
  try {
    const onProgress = (done: number, total: number): unknown => (progress.value = done / total);
    if (!study.judged) await shelf.keep((study = await judge(study, { signal, onProgress })));
  } catch {
    const retry = button("", () => showStudy(study, signal), words.text("web-retry"));
    return body.replaceChildren(make("p", { role: "alert" }, say("bot-failed")), element("div", "bar", retry));
  }
  if (signal.aborted || !study.judged) return;
  viewer = new Viewer(body, study.judged, {
    say: (key, facts) => words.text(key, facts),
    side: state()?.side ?? study.side,
    place: state()?.place,
    playText,
    onShow: (side, place) => amend({ side, place }),
    tools,
    listTools: () => [button("practise", () => practise(0), say("practise"))],
  });
}

function tools({ kind, choices, identifier, made }: Move): Node[] {
  if (kind === "roll" || choices.length < 2) return [];
  return [
    button("primary try", () => go({ ...state(), trying: identifier }), say(made === undefined ? "try" : "try-again")),
  ];
}

/** Sets the chosen player's mistake of this rank as a puzzle, before he has seen its answer. */
function practise(rank: number): void {
  const mistake = viewer?.mistakes()[rank];
  if (!mistake) return history.back();
  viewer?.show(mistake.place);
  if (!state()?.trying) return void go({ ...state(), trying: mistake.it.identifier });
  amend({ trying: mistake.it.identifier });
  openPuzzle(mistake.it.identifier);
}

function openPuzzle(position: string): void {
  const board = document.createElement("nard-board");
  board.setAttribute("skin", document.documentElement.dataset.skin ?? "walnut");
  puzzle.ariaLabel = say("try-again");
  const back = button("leave", () => history.back(), "✕");
  board.append(Object.assign(back, { slot: "menu", ariaLabel: words.text("menu-back") }));
  const rank = viewer?.mistakes().findIndex(({ it }) => it === viewer?.game?.moves[viewer.place.move]) ?? -1;
  if (rank >= 0 && viewer?.mistakes()[rank + 1]) {
    const next = button("next-puzzle", () => practise(rank + 1), words.isRightToLeft ? "‹" : "›");
    board.append(Object.assign(next, { slot: "menu", ariaLabel: say("next-error"), title: say("next-error") }));
  }
  puzzle.replaceChildren(board);
  const [white_name, black_name] = viewer?.match.names ?? [];
  board.session = new Session({ position, puzzle: true, white_name, black_name });
  board.words = words;
  if (puzzle.open) back.focus();
  else puzzle.showModal();
}

function closePuzzle(): void {
  puzzle.close();
  puzzle.replaceChildren();
}

function leaveToPlay(save: string): void {
  const side = SIDES[viewer?.side ?? 0] ?? "white";
  addEventListener("popstate", () => hooks.playOn(Match.load(save).branch(), side), { once: true });
  history.go(-(state()?.depth ?? 1));
}

dialog.addEventListener("keydown", (event) => viewer?.press(event));
for (const each of [dialog, puzzle]) {
  // Escape is Back. A browser may close the dialog even so, and then it is made afresh when it is next wanted.
  each.addEventListener("cancel", (event) => {
    if (event.target !== each) return;
    event.preventDefault();
    history.back();
  });
}
