// Joins the parts: turns taps and keys into what they mean.

import { misreadSettings } from "./game/address.js";
import { fetchChoices } from "./game/api.js";
import { toggleFolding } from "./screen/board.js";
import { openHelp, openSettings } from "./screen/dialogs.js";
import { byId } from "./screen/dom.js";
import { armsOnOffer } from "./screen/ends.js";
import { onKey } from "./screen/keyboard.js";
import { showLabels } from "./words/language.js";
import { movesOf, placeOf } from "./game/notation.js";
import { explain, notify, showNotice } from "./screen/notice.js";
import { openSheet } from "./screen/score.js";
import { amend, moment, refit, show } from "./screen/screen.js";
import { ignoreSecondPresses } from "./screen/second-press.js";
import { act, askForHint, askForReview, isBusy, resume } from "./game/session.js";
import { openSetup } from "./screen/setup.js";

/** @type {(event: Event, attribute: string) => string | null | undefined} */
const clicked = ({ target }, attribute) =>
  target instanceof Element ? target.closest(`[${attribute}]`)?.getAttribute(attribute) : null;

/** @type {(event: Event) => void} */
function onTile(event) {
  const tile = clicked(event, "data-tile");
  if (tile && moment && !isBusy()) {
    const moves = movesOf(moment.game.moves, tile);
    if (moves.length === 1) {
      act("move", moves[0]);
    } else if (moves.length > 1) {
      amend({ choosing: tile === moment.choosing ? undefined : tile });
    }
  }
}

/** @type {(event: Event) => void} */
function onPlace(event) {
  const place = clicked(event, "data-place");
  if (place && moment && armsOnOffer(moment).map(placeOf).includes(place)) {
    act("move", moment.choosing + place);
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
  showNotice();
  show();
}

byId("hand").onclick = onTile;
byId("ends").onclick = onPlace;
byId("markers").onclick = onPlace;
byId("trains").onclick = onPlace;
byId("draw").onclick = () => act("move", "draw");
byId("pass").onclick = () => act("move", "pass");
byId("undo").onclick = () => act("undo");
byId("next").onclick = () => act("next");
byId("hint").onclick = askForHint;
byId("review").onclick = askForReview;
byId("earlier").onclick = () => turnToMistake(-1);
byId("later").onclick = () => turnToMistake(1);
byId("reviewed").onclick = () => amend({ review: undefined });
byId("unfold").onclick = () => {
  toggleFolding();
  refit();
  if (byId("board").matches(".unfolded")) {
    byId("board").focus();
  }
};
byId("retry").onclick = () => {
  notify(null);
  resume();
};
byId("dismiss").onclick = () => notify(null);
byId("score").onclick = openSheet;
byId("help").onclick = () => moment && openHelp(moment.game.options);
byId("settings").onclick = () => openSettings(showInLanguage);
byId("new-game").onclick = () =>
  fetchChoices().then(openSetup, async (failure) => notify(await explain(failure), true));
document.onkeydown = onKey;
ignoreSecondPresses();
new ResizeObserver(refit).observe(byId("board"));
addEventListener("resize", refit);

showInLanguage();
notify(misreadSettings());
resume();
