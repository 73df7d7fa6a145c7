/** The review's lines, which are fetched with it. The viewer's English ones are those of the HTML report. */

import { Words } from "nard";

import viewerEnglish from "../../../python/nard/analysis/review.ftl?raw";
import english from "./words/en.ftl?raw";

const TRANSLATIONS = import.meta.glob<string>(["./words/*.ftl", "!./words/en.ftl"], {
  query: "?raw",
  import: "default",
});

export let words = new Words();
let spoken = "";

export async function speak(language: string): Promise<void> {
  if (language === spoken) return;
  const [loaded, translation] = await Promise.all([Words.load(language), TRANSLATIONS[`./words/${language}.ftl`]?.()]);
  for (const catalogue of [viewerEnglish, english, translation ?? []].flat()) loaded.add(catalogue);
  [words, spoken] = [loaded, language];
}

export function say(key: string, facts: Record<string, string | number> = {}): string {
  return words.text(`review-${key}`, facts);
}

export function playText(play: string): string {
  // The marks keep a word that runs from the right from turning the numbers round it.
  const mark = words.isRightToLeft ? "\u200e" : "";
  return play === "pass" ? say("pass") : play.replace(/bar|off/g, (word) => mark + words.text(`play-${word}`) + mark);
}
