/** The settings: the language, the skin and what is done for the player. */

import { LANGUAGES, Words } from "nard";

import { byId, fillSelect, make, showFault, translate, words } from "./page.js";
import { changeSettings, settings, SWITCHES } from "./storage.js";

const languageSelects = document.querySelectorAll<HTMLSelectElement>(".language");
const skinSelect = byId<HTMLSelectElement>("skin");

function applySettings(): void {
  document.documentElement.dataset.skin = settings.skin;
  for (const board of document.querySelectorAll("nard-board")) board.setAttribute("skin", settings.skin);
  for (const name of SWITCHES) byId("board").setAttribute(name, settings[name] ? "on" : "off");
}

function fillSettings(): void {
  for (const select of languageSelects) fillSelect(select, Object.entries(LANGUAGES), words.language);
  fillSelect(
    skinSelect,
    ["walnut", "midnight"].map((skin) => [skin, words.text(`menu-skin-${skin}`)]),
    settings.skin,
  );
  const rows = SWITCHES.map((name) => {
    const box = make("input", { type: "checkbox", checked: settings[name] });
    box.addEventListener("change", () => {
      changeSettings({ [name]: box.checked });
      applySettings();
    });
    return make("label", { className: "row" }, words.text(`menu-${name}`), box);
  });
  byId("switches").replaceChildren(...rows);
}

/** `translated` is called whenever the page has been put into a language, the first time too. */
export async function setUpSettings(translated: () => void): Promise<void> {
  const speak = async (language: string): Promise<void> => {
    try {
      translate(await Words.load(language));
    } catch (error) {
      translate(words);
      showFault(words.text("web-not-loaded"), error);
    }
    fillSettings();
    translated();
  };
  for (const select of languageSelects) {
    select.addEventListener("change", () => {
      changeSettings({ language: select.value });
      void speak(select.value);
    });
  }
  skinSelect.addEventListener("change", () => {
    changeSettings({ skin: skinSelect.value });
    applySettings();
  });
  applySettings();
  await speak(settings.language);
}
