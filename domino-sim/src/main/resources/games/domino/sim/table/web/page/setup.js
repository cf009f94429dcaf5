// The new-game form. The game in play goes on until the server has dealt its successor.

/** @import { Choices, Game, Setup } from "./api.js" */
import { setting } from "./address.js";
import { createGame } from "./api.js";
import { button, byId, dialog, find, make, write } from "./dom.js";
import { text } from "./language.js";
import { opponentName, rulesName } from "./names.js";
import { explain, worded } from "./notice.js";
import { moment } from "./screen.js";
import { switchTo } from "./session.js";
import { closest } from "./spelling.js";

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

/** @type {(choices: Choices, current: string) => void} */
function offerOpponents({ opponents }, current) {
  const levels = opponents.includes("level") ? LEVELS : [];
  const named = new Set([...opponents.filter((name) => name !== "level"), current]);
  /** @type {(label: string, specs: string[]) => HTMLElement} */
  const group = (label, specs) =>
    make(
      "optgroup",
      { label },
      ...specs.map((spec) => {
        const note = text().opponents[spec]?.note ?? text().levelNotes[levels.indexOf(spec) + 1];
        const name = opponentName(spec) + (note ? `: ${note}` : "");
        return new Option(name, spec, false, spec === current);
      }),
    );
  select("opponent").replaceChildren(
    group(text().labels.levels, levels),
    group(
      text().labels.styles,
      [...named].filter((spec) => !levels.includes(spec)),
    ),
  );
}

/** @type {(game: Game) => boolean} */
const isUnderWay = ({ view }) =>
  !view.match && (view.round > 0 || view.history.some(({ seat }) => seat === view.seat));

/** @type {() => Promise<boolean>} */
const mayAbandon = () =>
  new Promise((answer) => {
    const question = dialog("abandon");
    question.onsubmit = ({ submitter }) => answer(submitter === byId("abandon"));
    question.oncancel = () => answer(false);
    question.showModal();
  });

async function start() {
  /** @type {Setup} */
  const setup = {
    rules: select("players").value,
    opponent: select("opponent").value,
    seed: seed().value.trim(),
  };
  const error = byId("setup-error");
  error.hidden = true;
  button("start").disabled = true;
  try {
    const game = await createGame(setup);
    const { open } = dialog("setup");
    if (open && (!moment || !isUnderWay(moment.game) || (await mayAbandon()))) {
      switchTo(game, setup);
    }
    dialog("setup").close();
  } catch (failure) {
    error.replaceChildren(make("div", {}, ...worded(await explain(failure, setup))));
    error.hidden = false;
  } finally {
    button("start").disabled = false;
  }
}

/**
 * With no game to go by, the form keeps what it can of an address that was refused.
 * @type {(choices: Choices) => void}
 */
export function openSetup(choices) {
  const game = moment?.game;
  const seatings = choices.rules.flatMap((preset) => seatingsOf(choices, preset));
  const specs = seatings.map(([, spec]) => spec);
  const preset = closest(setting("rules").split(":")[0] ?? "", choices.rules);
  const rules =
    game?.view.rules ?? specs.find((spec) => spec === setting("rules")) ?? preset ?? "draw";
  const opponent =
    game?.opponent ?? closest(setting("opponent"), [...choices.opponents, ...LEVELS]);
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
