// The new-game form.

import { setupInAddress } from "../game/address.js";
import { DEFAULTS, LEVELS, presets, readSetup, seatingsOf, styles } from "../game/choices.js";
import { closest } from "../game/spelling.js";
import { Table } from "../game/table.js";
import { text } from "../words/language.js";
import { opponentName, playerOf, rulesName } from "../words/names.js";
import { byId, dialog, find, make, write } from "./dom.js";
import { worded } from "./notice.js";
import { leaveFormFor, offerSavedGames } from "./saved-games.js";
import { moment } from "./screen.js";

/** A preset that is in none of these goes with the last. */
const GROUPS = {
  classic: ["draw", "block", "partnership"],
  caribbean: ["cuban", "dominican", "jamaican", "puerto-rican", "puerto-rican-500"],
  party: ["mexican-train", "chicken-foot"],
  counting: ["all-fives", "fives-and-threes"],
  elsewhere: [],
};

/** @type {(name: string) => HTMLSelectElement} */
const select = (name) => find(`#setup [name=${name}]`, HTMLSelectElement);
const seed = () => find("#setup [name=seed]", HTMLInputElement);
const chosenPreset = () => find("#setup [name=rules]:checked", HTMLInputElement).value;

/**
 * Rules with options of their own are on offer too, beside the presets.
 * @type {(current: string) => void}
 */
function offerRules(current) {
  const checked =
    presets().find((preset) => seatingsOf(preset).some(([, spec]) => spec === current)) ?? current;
  /** @type {string[]} */
  const grouped = Object.values(GROUPS).flat();
  const others = [...new Set([...presets(), checked])].filter((each) => !grouped.includes(each));
  const groups = Object.entries({ ...GROUPS, elsewhere: others }).map(([group, specs]) => {
    const chips = specs.map((value) => {
      const radio = make("input", { type: "radio", name: "rules", value });
      radio.checked = value === checked;
      radio.autofocus = radio.checked;
      return make("label", { class: "chip" }, radio, rulesName(value));
    });
    return make("fieldset", {}, make("legend", {}, text().groups[group] ?? group), ...chips);
  });
  byId("presets").replaceChildren(...groups);
}

/** @type {(current: string) => void} */
function offerSeats(current) {
  const preset = chosenPreset();
  // Rules with options of their own are those of the game in play, and keep its seats.
  const seatings = presets().includes(preset)
    ? seatingsOf(preset)
    : Object.entries({ [moment?.game.options.players ?? ""]: preset });
  const chosen = seatings.some(([, spec]) => spec === current) ? current : preset;
  select("players").replaceChildren(
    ...seatings.map(([players, spec]) => new Option(players, spec, false, spec === chosen)),
  );
  select("players").disabled = seatings.length < 2;
  write("rules-note", text().presets[preset]?.note ?? preset);
}

/** @type {(wanted: string) => void} */
function offerOpponents(wanted) {
  const rules = select("players").value;
  const current = playerOf(wanted, rules);
  const offered = styles().filter((spec) => playerOf(spec, rules) === spec);
  /** @type {(label: string, specs: string[]) => HTMLElement} */
  const group = (label, specs) =>
    make(
      "optgroup",
      { label },
      ...specs.map((spec) => {
        const note = text().opponents[spec]?.note ?? text().levelNotes[LEVELS.indexOf(spec) + 1];
        const name = opponentName(spec) + (note ? `: ${note}` : "");
        return new Option(name, spec, false, spec === current);
      }),
    );
  select("opponent").replaceChildren(
    group(text().labels.levels, LEVELS),
    group(text().labels.styles, offered),
  );
}

function start() {
  const { setup, mistakes } = readSetup({
    rules: select("players").value,
    opponent: select("opponent").value,
    seed: seed().value.trim(),
  });
  byId("setup-error").replaceChildren(...mistakes.map(worded));
  byId("setup-error").hidden = mistakes.length === 0;
  if (mistakes.length === 0) {
    leaveFormFor(Table.deal(setup));
  }
}

/** With no game to go by, the form keeps what it can of an address that was refused. */
export function openSetup() {
  const game = moment?.game;
  const typed = setupInAddress();
  const specs = presets().flatMap((preset) => seatingsOf(preset).map(([, spec]) => spec));
  const rules =
    game?.view.rules ??
    specs.find((spec) => spec === typed.rules) ??
    closest(typed.rules.split(":")[0] ?? "", presets()) ??
    DEFAULTS.rules;
  const opponent = game?.opponent ?? closest(typed.opponent, [...styles(), ...LEVELS]);
  offerSavedGames();
  offerRules(rules);
  offerSeats(rules);
  offerOpponents(opponent ?? DEFAULTS.opponent);
  seed().value = typed.seed;
  seed().placeholder = text().labels.optional;
  byId("setup-error").hidden = true;
  const keepOpponent = () => offerOpponents(select("opponent").value);
  select("players").onchange = keepOpponent;
  byId("presets").onchange = () => {
    offerSeats(rules);
    keepOpponent();
  };
  byId("setup").onsubmit = (event) => {
    if (event.submitter === byId("start")) {
      event.preventDefault();
      start();
    }
  };
  dialog("setup").showModal();
}
