// The settings, how to play, and the question before a game is lost.

/** @import { Game } from "../game/types.js" */
import { PACES, pace, savePreference } from "../game/address.js";
import { LANGUAGES, text } from "../words/language.js";
import { byId, dialog, find, make } from "./dom.js";

/** A pace from the address is on offer too. */
function offerPaces() {
  const names = new Map([[pace(), `${pace()} ms`]]);
  for (const [name, milliseconds] of Object.entries(PACES)) {
    names.set(milliseconds, text().paces[name] ?? name);
  }
  byId("pace").replaceChildren(
    ...[...names]
      .sort(([a], [b]) => b - a)
      .map(([each, name]) => new Option(name, `${each}`, false, each === pace())),
  );
}

/**
 * A change counts at once, and leaves the game alone.
 * @type {(onLanguage: () => void) => void}
 */
export function openSettings(onLanguage) {
  const language = find("#language", HTMLSelectElement);
  language.replaceChildren(
    ...[...LANGUAGES].map(([tag, words]) => new Option(words.name, tag, false, words === text())),
  );
  language.onchange = () => {
    savePreference("lang", language.value);
    offerPaces();
    onLanguage();
  };
  const paces = find("#pace", HTMLSelectElement);
  paces.onchange = () => savePreference("pace", paces.value);
  offerPaces();
  dialog("settings").showModal();
}

/**
 * Explains the rules in force, option by option.
 * @type {(game: Game) => void}
 */
export function openHelp({ options, rules }) {
  const points = text()
    .howToPlay(options, rules)
    .map((sentences) => sentences.filter(Boolean).join(" "))
    .filter(Boolean);
  byId("help-rules").replaceChildren(...points.map((point) => make("li", {}, point)));
  dialog("help").showModal();
  byId("help-title").focus();
}

/**
 * Does what loses a game, if the person says yes.
 * @type {(deed: () => void) => void}
 */
export function confirmLoss(deed) {
  dialog("abandon").onsubmit = ({ submitter }) => {
    if (submitter === byId("abandon")) {
      deed();
    }
  };
  dialog("abandon").showModal();
}
