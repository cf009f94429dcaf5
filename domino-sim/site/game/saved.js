// The games in storage, and which of them a visit goes on with.

/** @import { Setup } from "./choices.js" */
/** @import { Entry } from "./storage.js" */
import { entries, tabsEntry } from "./storage.js";
import { Table } from "./table.js";

/** @typedef {{entry: Entry, table?: Table}} Saved there is no table if it cannot be read */

/** @type {(entry: Entry) => Saved} */
function open(entry) {
  try {
    return { entry, table: Table.parse(entry.text) };
  } catch {
    return { entry };
  }
}

/**
 * The one that was played last comes first.
 * @type {() => Saved[]}
 */
export const savedGames = () =>
  entries()
    .map(open)
    .sort((a, b) => (b.table?.played ?? 0) - (a.table?.played ?? 0));

/**
 * The tab's own game, or else the one that was played last, if it has the settings.
 * @type {(wanted: Setup | undefined) => Saved | undefined}
 */
export function gameToResume(wanted) {
  /** @type {(saved: Saved) => boolean} */
  const suits = ({ table }) => table !== undefined && (!wanted || table.isSetUpAs(wanted));
  const own = open(tabsEntry());
  return suits(own) ? own : savedGames().find(suits);
}
