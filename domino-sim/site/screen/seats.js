// The other seats round the felt. In Mexican Train each sits at the head of its train instead.

import { isCrowded } from "../game/options.js";
import { text } from "../words/language.js";
import { compassOf, isLit, seatOf } from "../words/names.js";
/** @import { Game } from "../game/types.js" */
import { byId, make } from "./dom.js";
import { faceDown, faceUp } from "./tile.js";

/** @type {(game: Game, seat: number) => HTMLElement} */
function tilesOf({ view }, seat) {
  const shown = view.hands?.[seat];
  const size = view.handSizes[seat] ?? 0;
  const label = shown?.length ? shown.join(", ") : text().tiles(size);
  const tiles = shown ? shown.map(faceUp) : Array.from({ length: size }, faceDown);
  return make("div", { class: "tiles", role: "img", "aria-label": label }, ...tiles);
}

/** @type {(game: Game, seat: number) => HTMLElement} */
function seatPanel(game, seat) {
  const { view } = game;
  const who = seatOf(game, seat);
  const size = view.handSizes[seat] ?? 0;
  const crowded = isCrowded(game.options);
  const pips = game.pipsLeft[seat];
  const figure = crowded
    ? make("span", { class: "figure", title: text().tiles(size) }, faceDown(), `${size}`)
    : make("span", { class: "figure" }, pips === undefined ? `${size}` : text().pips(pips));
  const passed = view.history.findLast((played) => played.seat === seat)?.move === "pass";
  const panel = make(
    "section",
    { id: `seat-${seat}`, class: crowded ? "seat" : `seat ${compassOf(game, seat)}` },
    make("h2", {}, `${who.name} `, figure),
    crowded ? "" : tilesOf(game, seat),
    passed && !view.outcome ? make("p", { class: "passed" }, text().passed(who)) : "",
  );
  panel.classList.toggle("lit", isLit(game, seat));
  return panel;
}

/** @type {(game: Game) => void} */
export function showSeats(game) {
  const { view, options } = game;
  const others = [...view.handSizes.keys()].filter((seat) => seat !== view.seat);
  const seated = options.layout === "trains" ? [] : others;
  byId("seats").replaceChildren(...seated.map((seat) => seatPanel(game, seat)));
}
