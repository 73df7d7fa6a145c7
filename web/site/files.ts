/** Match files, in and out. Their reader is loaded only when it is needed. */

import { SIDES, type Game, type Match, type Side } from "nard";

import { byId, make, onClick, showFault, showMessage, words } from "./page.js";
import { review } from "./review.js";

async function loadRecords(): Promise<typeof import("nard/records") | null> {
  try {
    return await import("nard/records");
  } catch (error) {
    showFault(words.text("web-not-loaded"), error);
    return null;
  }
}

async function openFile(file: File | undefined): Promise<void> {
  const records = file && (await loadRecords());
  if (!file || !records) return;
  try {
    const record = records.MatchRecord.read(await file.slice(0, records.MAX_RECORD_BYTES + 1).arrayBuffer());
    const games = record.games.map(({ game }) => game);
    const faults = record.problems.slice(0, 5).map(({ line, message }) => `${line}: ${message}`);
    if (games.length === 0) return showMessage(words.text("web-not-a-match", { file: file.name }), faults);
    void review(games, null, { white: record.player("white"), black: record.player("black") });
    if (faults.length) showMessage(words.text("web-file-faults"), faults);
  } catch (error) {
    showFault(words.text("web-not-a-match", { file: file.name }), error);
  }
}

export async function saveFile(match: Match, inProgress: Game | null, names: Record<Side, string>): Promise<void> {
  const records = await loadRecords();
  if (!records) return;
  try {
    const record = records.MatchRecord.fromMatch(match, inProgress);
    for (const side of SIDES) record.setPlayer(side, names[side]);
    const href = URL.createObjectURL(new Blob([record.toMat()], { type: "application/octet-stream" }));
    make("a", { href, download: `${record.rules.preset}-${new Date().toLocaleDateString("sv")}.mat` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    showFault(words.text("menu-not-saved"), error);
  }
}

const picker = byId<HTMLInputElement>("file");
onClick("open-file", () => picker.click());
picker.addEventListener("change", () => {
  void openFile(picker.files?.[0]);
  picker.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  void openFile(event.dataTransfer?.files[0]);
});
