// Joins the parts: turns taps and keys into what they mean.

import { misreadSettings, rememberPreferences, setupInAddress } from "./game/address.js";
import { readSetup, ruleOptions } from "./game/choices.js";
import { wakeComputer } from "./game/computer.js";
import { isTooOld, loading } from "./game/engine.js";
import { movesOf, placeOf } from "./game/notation.js";
import {
  arrange,
  askForHint,
  askForReview,
  change,
  isBusy,
  resume,
  watchOtherTabs,
} from "./game/session.js";
import { allowDragging } from "./screen/arranging.js";
import { toggleEnlarged } from "./screen/board.js";
import { openHelp, openSettings } from "./screen/dialogs.js";
import { button, byId } from "./screen/dom.js";
import { armsOnOffer } from "./screen/ends.js";
import { onKey } from "./screen/keyboard.js";
import { clearNotices, notify, showNotices } from "./screen/notice.js";
import { openSheet } from "./screen/score.js";
import { amend, moment, refit, show } from "./screen/screen.js";
import { ignoreSecondPresses } from "./screen/second-press.js";
import { openSetup } from "./screen/setup.js";
import { showLabels } from "./words/language.js";

/** @type {(event: Event, attribute: string) => string | null | undefined} */
const clicked = ({ target }, attribute) =>
  target instanceof Element ? target.closest(`[${attribute}]`)?.getAttribute(attribute) : null;

/** @type {(move: string) => void} */
const play = (move) => change((table) => table.play(move));

/** @type {(event: Event) => void} */
function onTile(event) {
  const tile = clicked(event, "data-tile");
  if (tile && moment && !moment.game.view.outcome) {
    const [move, ...others] = movesOf(moment.game.moves, tile);
    if (!move) {
      amend({ barred: tile, choosing: undefined });
    } else if (others.length === 0) {
      play(move);
    } else if (!isBusy()) {
      amend({ barred: undefined, choosing: tile === moment.choosing ? undefined : tile });
    }
  }
}

/** @type {(tile: string, step: number) => void} */
function shiftInHand(tile, step) {
  const hand = moment?.game.hand ?? [];
  arrange(tile, hand[hand.indexOf(tile) + step] ?? tile);
}

/** @type {(event: Event) => void} */
function onPlace(event) {
  const place = clicked(event, "data-place");
  if (place && moment && armsOnOffer(moment).map(placeOf).includes(place)) {
    play(moment.choosing + place);
  } else if (clicked(event, "id") === "cancel") {
    amend({ choosing: undefined });
  }
}

/** @type {(step: number) => void} */
function turnToMistake(step) {
  const review = moment?.review;
  amend({ review: review && { ...review, at: review.at + step } });
}

function showInLanguage() {
  showLabels();
  showNotices();
  show();
}

byId("hand").onclick = onTile;
byId("ends").onclick = onPlace;
byId("markers").onclick = onPlace;
byId("trains").onclick = onPlace;
byId("draw").onclick = () => play("draw");
byId("pass").onclick = () => play("pass");
byId("undo").onclick = () => change((table) => table.undo());
byId("next").onclick = () => change((table) => table.nextRound());
byId("hint").onclick = askForHint;
byId("review").onclick = askForReview;
byId("earlier").onclick = () => turnToMistake(-1);
byId("later").onclick = () => turnToMistake(1);
byId("reviewed").onclick = () => amend({ review: undefined });
byId("enlarge").onclick = () => {
  toggleEnlarged();
  refit();
  if (byId("board").matches(".enlarged")) {
    byId("board").focus();
  }
};
byId("dismiss").onclick = clearNotices;
byId("score").onclick = openSheet;
byId("help").onclick = () => moment && openHelp(moment.game);
byId("settings").onclick = () => openSettings(showInLanguage);
byId("new-game").onclick = openSetup;
document.onkeydown = (event) => onKey(event, shiftInHand);
allowDragging(arrange);
ignoreSecondPresses();
addEventListener("resize", refit);
addEventListener("storage", watchOtherTabs);
addEventListener("pageshow", watchOtherTabs);

function start() {
  wakeComputer();
  new ResizeObserver(refit).observe(byId("board"));
  button("new-game").disabled = false;
  const typed = setupInAddress();
  const { setup, mistakes } = readSetup(typed);
  [...mistakes, ...misreadSettings(ruleOptions())].forEach(notify);
  if (mistakes.length === 0) {
    resume(setup, Object.values(typed).some(Boolean));
  }
}

/** @type {(failure: unknown) => void} */
function explainFailure(failure) {
  const remedy = { label: /** @type {const} */ ("retry"), run: () => location.reload() };
  notify(
    isTooOld(failure)
      ? { say: (words) => words.tooOld }
      : { say: (words) => words.notLoaded, detail: `${failure}`, remedy },
  );
}

rememberPreferences();
showInLanguage();
loading.then(start, explainFailure).finally(() => document.body.classList.add("started"));
