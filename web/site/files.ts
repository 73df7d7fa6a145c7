/** Saving a match as a file. The writer is loaded only when it is needed. */

import { NardError, SIDES, type Game, type Match, type Side } from "nard";

import { make, showFault, words } from "./page.js";

export async function saveFile(match: Match, inProgress: Game | null, names: Record<Side, string>): Promise<void> {
  try {
    const record = (await import("nard/records")).MatchRecord.fromMatch(match, inProgress);
    for (const side of SIDES) record.setPlayer(side, names[side]);
    // Swedish dates are written as 2024-05-12.
    const day = new Date().toLocaleDateString("sv");
    const text = `; [EventDate "${day.replaceAll("-", ".")}"]\n${record.toMat()}`;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    make("a", { href, download: `${record.rotation.split(" ")[0]}-${day}.mat` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    showFault(words.text(error instanceof NardError ? "menu-not-saved" : "web-not-loaded"), error);
  }
}
