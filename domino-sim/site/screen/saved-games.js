// The other saved games, in the new-game form.

/** @import { Saved } from "../game/saved.js" */
import { savedGames } from "../game/saved.js";
import { isUnsaved, switchTo } from "../game/session.js";
import { discard, tabsEntry } from "../game/storage.js";
import { text } from "../words/language.js";
import { opponentName, playerOf, rulesName } from "../words/names.js";
import { confirmLoss } from "./dialogs.js";
import { byId, dialog, make } from "./dom.js";

/** @type {typeof switchTo} */
export function leaveFormFor(table, entry) {
  const leave = () => {
    dialog("setup").close();
    switchTo(table, entry);
  };
  if (isUnsaved()) {
    confirmLoss(leave);
  } else {
    leave();
  }
}

/** @type {(saved: Saved) => HTMLElement} */
function goOnButton({ entry, table }) {
  if (!table) {
    return make("button", { type: "button", disabled: "" }, text().labels.unreadable);
  }
  const { rules, opponent } = table.setup;
  const when = new Date(table.played).toLocaleString(text().code, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const button = make(
    "button",
    { type: "button" },
    `${rulesName(rules)} · ${opponentName(playerOf(opponent, rules))}`,
    make("small", {}, `${table.tally().points.join("–")} · ${when}`),
  );
  button.onclick = () => leaveFormFor(table, entry);
  return button;
}

/** @type {(saved: Saved) => HTMLElement} */
function deleteButton({ entry }) {
  const button = make("button", { type: "button", "aria-label": text().labels.abandon }, "✕");
  button.onclick = () =>
    confirmLoss(() => {
      discard(entry.id);
      offerSavedGames();
    });
  return button;
}

export function offerSavedGames() {
  const others = savedGames().filter(
    ({ entry, table }) => entry.id !== tabsEntry().id && table?.played !== 0,
  );
  byId("saved").hidden = others.length === 0;
  byId("saved-games").replaceChildren(
    ...others.map((saved) => make("li", {}, goOnButton(saved), deleteButton(saved))),
  );
}
