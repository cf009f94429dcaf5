// The new-game form. The game in play goes on until the server has dealt its successor.

/** @import { Choices, Setup } from "../game/api.js" */
import { setting } from "../game/address.js";
import { createGame } from "../game/api.js";
import { byId, dialog, find, make, write } from "./dom.js";
import { text } from "../words/language.js";
import { opponentName, rulesName } from "../words/names.js";
import { explain, worded } from "./notice.js";
import { moment } from "./screen.js";
import { switchTo } from "../game/session.js";
import { closest } from "../game/spelling.js";

/** A preset that is in none of these goes with the last. */
const GROUPS = {
  classic: ["draw", "block", "partnership"],
  caribbean: ["cuban", "dominican", "jamaican", "puerto-rican", "puerto-rican-500"],
  party: ["mexican-train", "chicken-foot"],
  counting: ["all-fives", "fives-and-threes"],
  elsewhere: [],
};
const LEVELS = Array.from({ length: 10 }, (_, index) => `level:n=${index + 1}`);

/** @type {(name: string) => HTMLSelectElement} */
const select = (name) => find(`#setup [name=${name}]`, HTMLSelectElement);
const seed = () => find("#setup [name=seed]", HTMLInputElement);
const chosenPreset = () => find("#setup [name=rules]:checked", HTMLInputElement).value;

/** @type {(choices: Choices, preset: string) => [players: string, spec: string][]} */
const seatingsOf = ({ seatings }, preset) => Object.entries(seatings[preset] ?? {});

/**
 * Rules with options of their own are on offer too, beside the presets.
 * @type {(choices: Choices, current: string) => void}
 */
function offerRules(choices, current) {
  const checked =
    choices.rules.find((preset) =>
      seatingsOf(choices, preset).some(([, spec]) => spec === current),
    ) ?? current;
  /** @type {string[]} */
  const grouped = Object.values(GROUPS).flat();
  const others = [...new Set([...choices.rules, checked])].filter(
    (each) => !grouped.includes(each),
  );
  const groups = Object.entries({ ...GROUPS, elsewhere: others }).map(([group, presets]) => {
    const chips = presets.map((value) => {
      const radio = make("input", { type: "radio", name: "rules", value });
      radio.checked = value === checked;
      radio.autofocus = radio.checked;
      return make("label", { class: "chip" }, radio, rulesName(value));
    });
    return make("fieldset", {}, make("legend", {}, text().groups[group] ?? group), ...chips);
  });
  byId("presets").replaceChildren(...groups);
}

/** @type {(choices: Choices, current: string) => void} */
function offerSeats(choices, current) {
  const preset = chosenPreset();
  // Rules with options of their own are those of the game in play, and keep its seats.
  const seatings = choices.rules.includes(preset)
    ? seatingsOf(choices, preset)
    : Object.entries({ [moment?.game.options.players ?? ""]: preset });
  const chosen = seatings.some(([, spec]) => spec === current) ? current : preset;
  select("players").replaceChildren(
    ...seatings.map(([players, spec]) => new Option(players, spec, false, spec === chosen)),
  );
  select("players").disabled = seatings.length < 2;
  write("rules-note", text().presets[preset]?.note ?? preset);
}

/** @type {(choices: Choices) => string[]} */
const stylesOf = ({ opponents }) => opponents.filter((name) => name !== "level");

/** @type {(choices: Choices, current: string) => void} */
function offerOpponents(choices, current) {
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
    group(text().labels.styles, stylesOf(choices)),
  );
}

/** A game that could not be fetched may be at any point. */
function hasSomethingToLose() {
  if (!moment) {
    return Boolean(history.state?.id);
  }
  const { view, sheet, tally } = moment.game;
  const hasScore = sheet.length > 0 || tally.ties > 0 || tally.wins.some(Boolean);
  return hasScore || view.history.some(({ seat }) => seat === view.seat);
}

/** @type {() => Promise<boolean>} */
const mayAbandon = () =>
  new Promise((answer) => {
    const question = dialog("abandon");
    question.onsubmit = ({ submitter }) => answer(submitter === byId("abandon"));
    question.oncancel = () => answer(false);
    question.showModal();
  });

/**
 * The last Deal since the form was opened. The answer to any other comes too late.
 * @type {Setup | null}
 */
let wanted = null;

async function start() {
  /** @type {Setup} */
  const setup = {
    rules: select("players").value,
    opponent: select("opponent").value,
    seed: seed().value.trim(),
  };
  const error = byId("setup-error");
  error.hidden = true;
  wanted = setup;
  const isWanted = () => wanted === setup && dialog("setup").open;
  try {
    const game = await createGame(setup);
    if (isWanted()) {
      if (!hasSomethingToLose() || (await mayAbandon())) {
        switchTo(game, setup);
      }
      dialog("setup").close();
    }
  } catch (failure) {
    const notice = await explain(failure, setup);
    if (isWanted()) {
      error.replaceChildren(make("div", {}, ...worded(notice)));
      error.hidden = false;
    }
  }
}

/**
 * With no game to go by, the form keeps what it can of an address that was refused.
 * @type {(choices: Choices) => void}
 */
export function openSetup(choices) {
  wanted = null;
  const game = moment?.game;
  const seatings = choices.rules.flatMap((preset) => seatingsOf(choices, preset));
  const specs = seatings.map(([, spec]) => spec);
  const preset = closest(setting("rules").split(":")[0] ?? "", choices.rules);
  const rules =
    game?.view.rules ?? specs.find((spec) => spec === setting("rules")) ?? preset ?? "draw";
  const opponent =
    game?.opponent ?? closest(setting("opponent"), [...stylesOf(choices), ...LEVELS]);
  offerRules(choices, rules);
  offerSeats(choices, rules);
  offerOpponents(choices, opponent ?? choices.defaultOpponent);
  seed().value = setting("seed");
  seed().placeholder = text().labels.optional;
  byId("setup-error").hidden = true;
  byId("presets").onchange = () => offerSeats(choices, rules);
  byId("setup").onsubmit = (event) => {
    if (event.submitter === byId("start")) {
      event.preventDefault();
      start();
    }
  };
  dialog("setup").showModal();
}
