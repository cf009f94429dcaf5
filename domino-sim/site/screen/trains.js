// Mexican Train on the felt: the engine, and a track for each train with its owner at its head.

import { lastPlay, lowFirst, placeOf, tileOf } from "../game/notation.js";
import { text } from "../words/language.js";
import { isLit, seatOf } from "../words/names.js";
import { describeTrain } from "../words/places.js";
/** @import { Arm } from "domino-core" */
/** @import { Game } from "../game/types.js" */
import { byId, make, setVariables } from "./dom.js";
import { faceDown, faceUp, flyIn } from "./tile.js";

/** The tile that was placed last when the trains were last drawn. */
let latest = "";

/** @type {(tile: string) => HTMLElement} */
function wagon(tile) {
  const face = faceUp(tile);
  face.classList.toggle("latest", lowFirst(tile) === latest);
  return make("span", { class: "wagon", "data-tile": lowFirst(tile) }, face);
}

/** @type {(game: Game, arm: Arm) => HTMLElement} */
function head(game, { owner }) {
  if (owner === undefined) {
    return make("h2", {}, make("span", { class: "name" }, text().names.mexican));
  }
  const size = game.view.handSizes[owner] ?? 0;
  return make(
    "h2",
    { id: `seat-${owner}` },
    make("span", { class: "name" }, seatOf(game, owner).name),
    make("span", { class: "figure", title: text().tiles(size) }, faceDown(), `${size}`),
  );
}

/** @type {(game: Game, arm: Arm, offered: string[]) => HTMLElement} */
function train(game, arm, offered) {
  const place = placeOf(arm);
  const isOpen = arm.owner === undefined || arm.marks.includes("marker");
  const end = make("span", { class: "end" }, `${arm.value}`);
  end.classList.toggle("offered", offered.includes(place));
  // The track runs backward, so that one that overflows starts out scrolled to its end.
  const track = make(
    "div",
    { class: "track", role: "img", "aria-label": describeTrain(game, arm), tabindex: "-1" },
    make("div", {}, ...arm.tiles.map(wagon), end),
  );
  const signal = make("span", { class: "signal" });
  signal.title = isOpen ? text().openToAll : "";
  const row = make("section", { "data-place": place }, head(game, arm), signal, track);
  row.classList.add("train", ...arm.marks);
  row.classList.toggle("open", isOpen);
  row.classList.toggle("own", arm.owner === game.view.seat);
  row.classList.toggle("lit", arm.owner !== undefined && isLit(game, arm.owner));
  return row;
}

/**
 * @param {Game} game
 * @param {string[]} offered the places that the person is choosing between
 */
export function showTrains(game, offered) {
  const { board, history, seat } = game.view;
  const last = lastPlay(history);
  const before = latest;
  latest = tileOf(last?.move ?? "");
  const engine = make(
    "div",
    { id: "engine", role: "img", "aria-label": text().engine(board.center ?? "") },
    faceUp(board.center ?? ""),
  );
  const trains = byId("trains");
  setVariables(trains, { rows: board.arms.length });
  trains.replaceChildren(engine, ...board.arms.map((arm) => train(game, arm, offered)));
  const arrived = trains.querySelector(".wagon:has(.latest)");
  if (last && latest !== before && arrived instanceof HTMLElement) {
    flyIn(arrived, last.seat, seat);
  }
}
