// What the browser keeps. Each game has a key of its own, and each tab a copy of the one on show.
//
// A tab writes to a key only while that holds what the tab last saw there. If another tab has
// played on, this one's game goes under a new key, so neither is lost and no tab has to wait.

/** @typedef {{id: string, text: string}} Entry */

/** Storage belongs to the whole origin, where there may be other sites and other tables. */
const SITE = `domino:${new URL("..", import.meta.url).pathname}:`;
const GAME = `${SITE}game:`;
const TAB = `${SITE}tab`;

/**
 * Any use of storage throws where it is forbidden, and a write where it is full.
 * @template T
 * @param {() => T} use
 * @returns {T | null}
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(key: string) => string | null} */
const read = (key) => attempt(() => localStorage.getItem(key));

/** @type {(key: string, text: string) => boolean} */
const write = (key, text) => attempt(() => localStorage.setItem(key, text)) !== null;

/** @type {(name: string) => string} */
export const recall = (name) => read(SITE + name) ?? "";

/** @type {(name: string, value: string) => void} */
export const remember = (name, value) => write(SITE + name, value);

const newId = () => `${crypto.getRandomValues(new BigUint64Array(1))}`;

/**
 * This tab's game. `seen` is what its key held when the tab last read or wrote it.
 * @type {Entry & {seen: string}}
 */
let own = { id: "", text: "", seen: "" };
own = { ...own, ...attempt(() => JSON.parse(sessionStorage.getItem(TAB) ?? "{}")) };

/** @type {() => Entry} */
export const tabsEntry = () => own;

/** @type {() => Entry[]} */
export const entries = () =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(GAME))
    .map((key) => ({ id: key.slice(GAME.length), text: read(key) ?? "" }));

/**
 * Makes a stored game this tab's, or with none, begins a new one.
 * @type {(entry?: Entry) => void}
 */
export function adopt({ id, text } = { id: newId(), text: "" }) {
  if (id !== own.id || text !== own.text) {
    own = { id, text, seen: text };
  }
}

/**
 * This tab's game as another tab has left it, if one has played on.
 * @type {() => Entry | null}
 */
export function playedElsewhere() {
  const text = read(GAME + own.id);
  return text === null || text === own.seen || text === own.text ? null : { id: own.id, text };
}

/**
 * Stores this tab's game, and tells whether it will outlive the tab.
 * @type {(text: string) => boolean}
 */
export function keep(text) {
  const isUnchanged = text === own.text;
  own = { ...own, text };
  if (playedElsewhere()) {
    if (isUnchanged) {
      return true;
    }
    own = { id: newId(), text, seen: "" };
  }
  const isKept = write(GAME + own.id, text);
  own.seen = isKept ? text : own.seen;
  attempt(() => sessionStorage.setItem(TAB, JSON.stringify(own)));
  return isKept;
}

/** @type {(id: string) => void} */
export const discard = (id) => attempt(() => localStorage.removeItem(GAME + id));
