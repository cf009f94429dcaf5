// The new-game form, and how to play.

/** @import { Choices, Game, Options } from "./api.js" */
import { byId, find, make, write } from "./dom.js";
import { text } from "./language.js";
import { PACES, pace, saveSettings, setting } from "./tab.js";

/** @type {(name: string) => HTMLSelectElement} */
const select = (name) => find(`#setup [name=${name}]`, HTMLSelectElement);

/**
 * The current value is on offer even if it came from the address and is not in the list.
 * @type {(name: string, values: string[], current: string | undefined, label: (value: string) => string | undefined) => void}
 */
function offer(name, values, current, label) {
  const all = [...new Set(current ? [...values, current] : values)];
  select(name).replaceChildren(
    ...all.map((value) => new Option(label(value) ?? value, value, false, value === current)),
  );
}

/**
 * Asks for a new game's settings and saves them in the address.
 * @type {(choices: Choices, game: Game | undefined, start: () => void) => void}
 */
export function openSetup(choices, game, start) {
  const { presets, opponents, paces } = text();
  /** @type {Map<string, string | undefined>} */
  const paceNames = new Map(Object.entries(PACES).map(([name, ms]) => [`${ms}`, paces[name]]));
  offer("rules", choices.rules, game?.view.rules, (rules) => presets[rules]?.name);
  offer("opponent", choices.opponents, game?.opponent, (name) => opponents[name]);
  offer("pace", [...paceNames.keys()], `${pace()}`, (ms) => paceNames.get(ms) ?? `${ms} ms`);
  const seed = find("#setup [name=seed]", HTMLInputElement);
  seed.value = setting("seed") ?? "";

  const explainRules = () => write("rules-note", presets[select("rules").value]?.note ?? "");
  select("rules").onchange = explainRules;
  explainRules();
  byId("setup").onsubmit = (event) => {
    if (event.submitter === byId("start")) {
      const chosen = ["rules", "opponent", "pace"].map((name) => [name, select(name).value]);
      saveSettings({ ...Object.fromEntries(chosen), seed: seed.value });
      start();
    }
  };
  find("#setup-dialog", HTMLDialogElement).showModal();
}

/**
 * Explains the rules in force, option by option.
 * @type {(options: Options) => void}
 */
export function openHelp(options) {
  const points = text()
    .howToPlay(options)
    .map((sentences) => sentences.filter(Boolean).join(" "))
    .filter(Boolean);
  byId("help-rules").replaceChildren(...points.map((point) => make("li", {}, point)));
  find("#help-dialog", HTMLDialogElement).showModal();
  byId("help-title").focus();
}
